#pragma once

#include <string>

#include "base/json_reader.h"
#include "games/perplexity/levels/solver.h"

namespace arcade::perplexity {

struct Level {
    Board board;
    /// It is exhaustive if par is proved.
    Solution solution;

    int par() const { return static_cast<int>(solution.moves.size()); }
};

/// One line: `{setup, par, solution, proved, effort}`.
std::string level_json(const Level& level);
Result<Level> read_level(const Json& json);

}  // namespace arcade::perplexity
