#pragma once

#include <optional>
#include <string_view>

#include "base/json_writer.h"
#include "base/result.h"
#include "rules/countdown.h"
#include "rules/vocabulary.h"

namespace arcade {

/// Starts, pauses and ends a one-player game, and keeps its clock if it has one.
class Timekeeper {
public:
    enum class Phase { ready, playing, paused, over };

    /// One more makes a timed game unranked.
    static constexpr int free_pauses = 5;

    /// A timed game waits for `start`; any other is under way at once.
    explicit Timekeeper(std::optional<Millis> time);

    Result<> start(Millis now);
    Result<> pause(Millis now);
    Result<> resume(Millis now);
    void end() { phase_ = Phase::over; }

    /// `input` names what is refused.
    Result<> require(Phase needed, std::string_view input) const;
    /// Refuses as `busy` while the last move's events would still be playing.
    Result<> require_still_board(Millis now) const;
    void occupy(Millis now, Millis duration);
    void extend(Millis more) { clock_->extend(more); }

    bool is(Phase phase) const { return phase_ == phase; }
    bool board_withheld() const { return is(Phase::ready) || is(Phase::paused); }
    bool ranked() const { return !clock_ || pauses_ <= free_pauses; }
    bool has_time_for_a_move() const { return is(Phase::playing) && (!clock_ || clock_->has_time_for_a_move()); }
    std::optional<Millis> deadline() const { return clock() ? clock_->deadline() : std::nullopt; }

    /// Null unless the game is timed and not over.
    const Countdown* clock() const { return clock_ && !is(Phase::over) ? &*clock_ : nullptr; }
    /// What that clock shows a viewer.
    std::optional<Millis> reading(const View& view) const;

    /// Adds `phase`, `busy_ms` and `pauses_left` to the object being written.
    void write_fields(JsonWriter& out, const View& view) const;

private:
    Phase phase_;
    std::optional<Countdown> clock_;
    int pauses_ = 0;
};

}  // namespace arcade
