#include "games/match3/play.h"

#include "games/match3/cascade.h"
#include "games/match3/swaps.h"

namespace arcade::match3 {
namespace {

void end_game(Step& step, Ending reason) {
    step.state.time.end();
    step.state.ending = reason;
    step.events.emplace_back(Ended{reason});
}

Result<> require_neighbours(const Board& board, Swap swap) {
    for (const Cell cell : {swap.from, swap.to})
        if (!board.contains(cell))
            return refuse(Code::bad_input, "x {}, y {} is off the board, which is {} wide and {} high", cell.x, cell.y,
                          board.width(), board.height());
    if (are_neighbours(swap.from, swap.to)) return {};
    return refuse(Code::bad_input, "only two pieces that share a side can be swapped");
}

Result<> act(Step& step, const Swap& swap, Millis now) {
    State& state = step.state;
    TRY(state.time.require(Phase::playing, "a swap"));
    TRY(require_neighbours(state.board, swap));
    TRY(state.time.require_still_board(now));

    step.events.emplace_back(Swapped{state.settings.swap_time, swap});
    if (makes_a_run(state.board, swap)) {
        cascade(step, swap);
        ++state.swaps_made;
        state.swaps_left = static_cast<int>(legal_swaps(state.board).size());
    } else {
        step.events.emplace_back(SwappedBack{state.settings.swap_time, swap});
    }
    state.time.occupy(now, duration_of(step.events));
    if (state.swaps_left == 0) end_game(step, Ending::no_swaps);
    return {};
}

Result<> act(Step& step, const Start& /*start*/, Millis now) {
    TRY(step.state.time.start(now));
    step.events.emplace_back(Started{});
    return {};
}

Result<> act(Step& step, const Pause& /*pause*/, Millis now) {
    TRY(step.state.time.pause(now));
    step.events.emplace_back(Paused{});
    return {};
}

Result<> act(Step& step, const Resume& /*resume*/, Millis now) {
    TRY(step.state.time.resume(now));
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
    if (state.ending) return refuse(Code::wrong_phase, "the game is over");
    Step step{state};
    TRY(std::visit([&](const auto& kind) { return act(step, kind, now); }, input));
    step.deadline = step.state.time.deadline();
    return step;
}

Step end(const State& state, Ending reason) {
    Step step{state};
    if (!state.ending) end_game(step, reason);
    return step;
}

}  // namespace arcade::match3
