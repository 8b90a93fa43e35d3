#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "games/biquadris/state.h"

namespace arcade::biquadris {

/// How a game begins. What it leaves out is as usual.
struct Setup {
    std::array<std::optional<Sequence>, max_seats> sequences{};
    std::array<std::optional<Board>, max_seats> boards{};
    Points high_score = 0;
};

State new_game(const Settings& settings, std::string_view seed, const Setup& setup = {});

/// The awaited opponent has come.
Step open_play(const State& state, Millis now);

/// In a hot-seat game the input is for whoever is to move, whichever seat sends it.
Result<Step> play(const State& state, Seat seat, const Input& input, Millis now);

/// Why the mover cannot hold just now.
Result<> may_hold(const State& state);

Step run_out_of_time(const State& state);
Step resign(const State& state, Seat seat);
/// Ends the game as it stands.
Step halt(const State& state);

}  // namespace arcade::biquadris
