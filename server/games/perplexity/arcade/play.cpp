#include "games/perplexity/arcade/play.h"

#include <algorithm>

#include "games/perplexity/cascade.h"

namespace arcade::perplexity {
namespace {

void deal_until_playable(ArcadeStep& step) {
    ArcadeState& state = step.state;
    while (std::ranges::none_of(every_move(), [&](const Move& move) { return makes_a_group(state.board, move); })) {
        state.board = random_board(state.colors, state.deals);
        step.events.emplace_back(Dealt{state.pace.fall, state.board});
    }
}

Millis elapsed_at(const ArcadeState& state, Millis now) {
    const Countdown& clock = *state.time.clock();
    return clock.elapsed(clock.reading(now));
}

/// Plays out a move, or a power and its target, and awards the powers that its points earn.
void resolve(ArcadeStep& step, Millis now, const auto&... cause) {
    ArcadeState& state = step.state;
    const Points powers_before = state.score / Tray::points_per_power;
    const bool doubled = state.tray.doubled_for(elapsed_at(state, now)) > Millis{0};
    Cascade{state.board, state.score, step.events, state.pace, &state.refills, doubled}.follow(cause...);
    for (Points earned = powers_before; earned < state.score / Tray::points_per_power; ++earned)
        step.events.emplace_back(state.tray.earn());
    deal_until_playable(step);
}

Result<> act(ArcadeStep& step, const Move& move, Millis now) {
    ArcadeState& state = step.state;
    TRY(state.time.require(Phase::playing, "a move"));
    TRY(check(state.board, move));
    TRY(state.time.require_still_board(now));
    if (makes_a_group(state.board, move))
        resolve(step, now, move);
    else
        step.events = {Moved{state.pace.of(move), move}, TurnedBack{state.pace.of(move), move}};
    state.time.occupy(now, duration_of(step.events));
    return {};
}

Result<> act(ArcadeStep& step, const UsePower& use, Millis now) {
    ArcadeState& state = step.state;
    TRY(state.time.require(Phase::playing, "a power"));
    const PowerUsed used = TRY(state.tray.use(use.power, elapsed_at(state, now)));
    step.events.emplace_back(used);
    if (adds_time(use.power)) state.time.extend(used.effect);
    // The others leave the board alone, so they need not wait for it.
    if (!use.target) return {};
    TRY(state.time.require_still_board(now));
    resolve(step, now, use.power, *use.target);
    state.time.occupy(now, duration_of(step.events));
    return {};
}

Result<> act(ArcadeStep& step, Start /*start*/, Millis now) {
    TRY(step.state.time.start(now));
    step.events.emplace_back(Started{});
    deal_until_playable(step);
    return {};
}

Result<> act(ArcadeStep& step, Pause /*pause*/, Millis now) {
    step.events.emplace_back(Paused{});
    return step.state.time.pause(now);
}

Result<> act(ArcadeStep& step, Resume /*resume*/, Millis now) {
    step.events.emplace_back(Resumed{});
    return step.state.time.resume(now);
}

}  // namespace

bool makes_a_group(const Board& board, const Move& move) {
    return has_group(shifted(board, move));
}

ArcadeState new_arcade(const Tuning& tuning, std::string_view seed, const ArcadeSetup& setup) {
    const int colors = tuning["colors"];
    Random deals{seed, "board"};
    const Board board = setup.board ? *setup.board : random_board(colors, deals);
    return {.pace = pace_of(tuning),
            .colors = colors,
            .board = board,
            .deals = deals,
            .refills = Draws{Random{seed, "refills"}, colors, setup.draws},
            .time = Timekeeper{Millis{tuning["time_ms"]}},
            .tray = Tray{setup.powers}};
}

Result<ArcadeStep> play(const ArcadeState& state, const ArcadeInput& input, Millis now) {
    ArcadeStep step{state};
    TRY(std::visit([&](const auto& kind) { return act(step, kind, now); }, input));
    step.deadline = step.state.time.deadline();
    return step;
}

ArcadeStep end(const ArcadeState& state, Ending reason) {
    ArcadeStep step{state, {Ended{reason}}};
    step.state.time.end();
    step.state.ending = reason;
    return step;
}

}  // namespace arcade::perplexity
