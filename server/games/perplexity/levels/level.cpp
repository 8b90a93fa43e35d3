#include "games/perplexity/levels/level.h"

#include <limits>

#include "games/perplexity/voyage/json.h"

namespace arcade::perplexity {

std::string level_json(const Level& level) {
    return json_object([&](JsonWriter& out) {
        out.field("setup", RawJson{setup_json({level.board, level.par()})}).field("par", level.par());
        out.key("solution").array(level.solution.moves, write_move);
        out.field("proved", level.solution.exhaustive).field("effort", level.solution.effort);
    });
}

Result<Level> read_level(const Json& json) {
    Solution solution;
    for (const Json& input : TRY(json["solution"].items()))
        solution.moves.push_back(TRY(input["steps"] ? read_spin(input) : read_swap(input)));
    solution.exhaustive = TRY(json["proved"].boolean());
    solution.effort = TRY(json["effort"].integer(Effort{0}, std::numeric_limits<Effort>::max()));
    const VoyageSetup setup = TRY(read_voyage_setup(json["setup"]));
    return Level{setup.board, std::move(solution)};
}

}  // namespace arcade::perplexity
