#include "games/match3/play.h"

#include "games/match3/cascade.h"
#include "games/match3/swaps.h"

namespace arcade::match3 {
namespace {

void end_game(Step& step, Ending reason) {
    step.state.phase = Phase::over;
    step.state.ending = reason;
    step.state.clock.reset();
    step.events.emplace_back(Ended{reason});
}

Result<> require_phase(const State& state, Phase needed, std::string_view input) {
    if (state.phase == needed) return {};
    return refuse(Code::wrong_phase, "{} needs a game that is {}, and this one is {}", input, name_of(needed),
                  name_of(state.phase));
}

Result<> require_neighbours(const Board& board, Swap swap) {
    for (const Cell cell : {swap.from, swap.to})
        if (!board.contains(cell))
            return refuse(Code::bad_input, "x {}, y {} is off the board, which is {} wide and {} high", cell.x, cell.y,
                          board.width(), board.height());
    if (are_neighbours(swap.from, swap.to)) return {};
    return refuse(Code::bad_input, "only two pieces that share a side can be swapped");
}

Result<> require_still_board(const State& state, Millis now) {
    const Millis wait = state.clock ? state.clock->busy_for(state.clock->reading(now)) : Millis{0};
    if (wait == Millis{0}) return {};
    return refuse(Code::busy, "the last move plays for another {} ms", wait.count());
}

Result<> act(Step& step, const Swap& swap, Millis now) {
    State& state = step.state;
    TRY(require_phase(state, Phase::playing, "a swap"));
    TRY(require_neighbours(state.board, swap));
    TRY(require_still_board(state, now));

    step.events.emplace_back(Swapped{state.settings.swap_time, swap});
    if (makes_a_run(state.board, swap)) {
        cascade(step, swap);
        ++state.swaps_made;
        state.swaps_left = static_cast<int>(legal_swaps(state.board).size());
    } else {
        step.events.emplace_back(SwappedBack{state.settings.swap_time, swap});
    }
    if (state.clock) state.clock->occupy(now, duration_of(step.events));
    if (state.swaps_left == 0) end_game(step, Ending::no_swaps);
    return {};
}

Result<> act(Step& step, const Start& /*start*/, Millis now) {
    TRY(require_phase(step.state, Phase::ready, "start"));
    step.state.phase = Phase::playing;
    step.state.clock->start(now);
    step.events.emplace_back(Started{});
    return {};
}

Result<> act(Step& step, const Pause& /*pause*/, Millis now) {
    TRY(require_phase(step.state, Phase::playing, "pause"));
    step.state.phase = Phase::paused;
    ++step.state.pauses;
    if (step.state.clock) step.state.clock->stop(now);
    step.events.emplace_back(Paused{});
    return {};
}

Result<> act(Step& step, const Resume& /*resume*/, Millis now) {
    TRY(require_phase(step.state, Phase::paused, "resume"));
    step.state.phase = Phase::playing;
    if (step.state.clock) step.state.clock->start(now);
    step.events.emplace_back(Resumed{});
    return {};
}

Result<> act(Step& step, const Finish& /*finish*/, Millis /*now*/) {
    end_game(step, Ending::finished);
    return {};
}

}  // namespace

State new_game(const Settings& settings, std::string_view seed, const Setup& setup) {
    Random board_stream{seed, "board"};
    const Board board =
        setup.board ? *setup.board : random_board(settings.width, settings.height, settings.colors, board_stream);
    return {
        .settings = settings,
        .board = board,
        .refills = Draws{Random{seed, "refills"}, settings.colors, setup.draws},
        .score = setup.score,
        .swaps_left = static_cast<int>(legal_swaps(board).size()),
    };
}

Result<Step> play(const State& state, const Input& input, Millis now) {
    if (state.phase == Phase::over) return refuse(Code::wrong_phase, "the game is over");
    Step step{state};
    TRY(std::visit([&](const auto& kind) { return act(step, kind, now); }, input));
    if (step.state.clock) step.deadline = step.state.clock->deadline();
    return step;
}

Step end(const State& state, Ending reason) {
    Step step{state};
    if (state.phase != Phase::over) end_game(step, reason);
    return step;
}

}  // namespace arcade::match3
