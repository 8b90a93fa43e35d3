#pragma once

#include "games/biquadris/invariants.h"
#include "games/biquadris/json.h"
#include "support/played_game.h"

namespace arcade::biquadris {

using namespace played;

/// What a test's game is made from. Both players have the same blocks.
struct Terms {
    Opponent opponent = Opponent::hotseat;
    json tuning{};
    std::string blocks = "O";
    Rows first_stack{};
    Rows second_stack{};
    std::string seed = "seed";
};

/// One O at the left wall clears both.
inline const Rows two_rows_short_of_an_o{"..JJJJJJJJJ", "..JJJJJJJJJ"};

/// A game whose inputs come from whoever is to move. A refusal or a broken invariant throws.
class Duel {
public:
    explicit Duel(const Terms& terms = {}) : step_{first_state(terms)} {
        if (state().phase == Phase::waiting) step_ = open_play(state(), {});
    }

    static State first_state(const Terms& terms) {
        const Settings settings{value_of(Tuning{knobs()}.with(document_of(terms.tuning).root())), terms.opponent};
        const json setup{{"sequences", Rows{terms.blocks, terms.blocks}},
                         {"stacks", std::vector<Rows>{terms.first_stack, terms.second_stack}}};
        return new_game(settings, terms.seed, value_of(read_setup(document_of(setup).root(), settings)));
    }

    Duel& send(const Input& input, Millis now = {}) {
        Step next = value_of(play(state(), state().to_move, input, now));
        if (const auto broken = broken_invariant(state(), next)) throw std::logic_error(*broken);
        step_ = std::move(next);
        return *this;
    }

    /// The name of the refusal's code, or "accepted".
    std::string_view answer_to(const Input& input, Seat seat = host_seat) const {
        const Result<Step> result = play(state(), seat, input, {});
        return result ? "accepted" : name_of(result.error().code);
    }

    const Step& step() const { return step_; }
    const State& state() const { return step_.state; }
    const Player& player(Seat seat) const { return state().player(seat); }
    Cell corner() const { return state().mover().current->corner; }

    /// The state, with the last step's `events`.
    json seen_by(std::optional<Seat> viewer) const {
        json seen = json::parse(json_text([&](JsonWriter& out) { write_state(out, state(), {viewer}); }));
        for (const Event& event : step_.events)
            seen["events"].push_back(
                json::parse(json_text([&](JsonWriter& out) { write_event(out, event, {viewer}); })));
        return seen;
    }

    Rows bottom_rows(Seat seat, int count) const {
        const Rows stack = seen_by(seat)["seats"][seat - 1]["stack"];
        return {stack.end() - count, stack.end()};
    }

private:
    Step step_;
};

}  // namespace arcade::biquadris
