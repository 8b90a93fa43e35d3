#pragma once

#include <string>
#include <utility>

#include "played_game.h"

namespace arcade::blockshift {

/// A standard board with no two neighbours alike.
inline Rows quiet_board() {
    return {"KBGRYWKB", "GRYWKBGR", "YWKBGRYW", "KBGRYWKB", "GRYWKBGR"};
}

inline json pusher(int slot, const char* color) {
    return {{"slot", slot}, {"color", color}};
}

/// A custom game at a position, tuned to the board's size.
struct Shown {
    std::string mode = "blockshift";
    Rows board = quiet_board();
    json first = pusher(0, "R");
    json second = pusher(2, "W");
    json giants{};
    json loot{};
    std::string draws{};
    Points score = 0;
    json tuning = json::object();
    std::string seed = "seed";
};

inline PlayedGame game_at(Shown shown) {
    shown.tuning.update({{"width", shown.board[0].size()}, {"height", shown.board.size()}});
    const json setup{{"board", shown.board},   {"pushers", {shown.first, shown.second}},
                     {"giants", shown.giants}, {"loot", shown.loot},
                     {"draws", shown.draws},   {"score", shown.score}};
    return PlayedGame{{.mode = shown.mode, .tuning = shown.tuning, .setup = setup, .seed = shown.seed}};
}

}  // namespace arcade::blockshift
