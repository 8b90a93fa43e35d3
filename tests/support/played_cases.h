#pragma once

#include <string>

#include <gtest/gtest.h>

#include "support/cases.h"
#include "support/played_game.h"

namespace arcade::cases {

/// Plays each case of tests/cases/NAME.jsonl on a game's `BasicPlayedGame`.
template <class PlayedGame>
void expect_all_to_hold(const std::string& name) {
    for (const nlohmann::json& given : read(name)) {
        SCOPED_TRACE(given["name"].dump());
        PlayedGame game{played::Custom{.mode = given["mode"], .tuning = given["tuning"], .setup = given["setup"]}};
        nlohmann::json points = nlohmann::json::array();
        for (const nlohmann::json& input : given["inputs"])
            for (const nlohmann::json& scored : game.send(input).points()) points.push_back(scored);
        EXPECT_PRED2(contains, game.state(), given["expect"]);
        if (!given.contains("points")) continue;
        EXPECT_EQ(points, given["points"]);
    }
}

}  // namespace arcade::cases
