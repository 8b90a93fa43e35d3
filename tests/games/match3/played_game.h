#pragma once

#include "games/match3/modes.h"
#include "rules/cell.h"
#include "support/played_game.h"

namespace arcade::match3 {

using namespace played;

inline json swap_of(Cell from, Cell to) {
    return {{"kind", "swap"}, {"from", {{"x", from.x}, {"y", from.y}}}, {"to", {{"x", to.x}, {"y", to.y}}}};
}

/// Fills each '.' with diagonal stripes of K, B and G, which hold no run and no legal swap.
inline Rows striped(Rows rows) {
    for (size_t y = 0; y < rows.size(); ++y)
        for (size_t x = 0; x < rows[y].size(); ++x)
            if (rows[y][x] == '.') rows[y][x] = std::string_view{"KBG"}[(x + y) % 3];
    return rows;
}

inline Custom position_of(const Rows& rows, json setup = json::object(), std::string mode = "match3") {
    setup["board"] = striped(rows);
    return {
        .mode = std::move(mode), .tuning = {{"width", rows.front().size()}, {"height", rows.size()}}, .setup = setup};
}

class PlayedGame : public BasicPlayedGame<PlayedGame, modes> {
public:
    explicit PlayedGame(const Custom& custom = {}) : BasicPlayedGame{custom} {}

    PlayedGame& exchange(Cell from, Cell to, Millis now = {}) { return send(swap_of(from, to), now); }
    PlayedGame& tell(const char* kind, Millis now = {}) { return send({{"kind", kind}}, now); }

    json legal_swap() const {
        Random random{"seed", "bot"};
        return json::parse(position().plan(Bot::random, random).inputs.at(0));
    }

    json first_round() const { return events().at(1); }
    std::vector<std::string_view> feats() const { return position().feats(1); }
};

}  // namespace arcade::match3
