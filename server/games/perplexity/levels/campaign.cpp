#include "games/perplexity/levels/campaign.h"

#include "base/embedded.h"
#include "base/text.h"
#include "games/perplexity/levels/packs.h"
#include "games/perplexity/voyage/json.h"

namespace arcade {
EmbeddedFiles voyage_files();
}

namespace arcade::perplexity {
namespace {

std::vector<Level> read_shipped_levels() {
    std::vector<Level> levels;
    for (const std::string_view line : split(voyage_files().front().content, '\n'))
        if (!line.empty()) levels.push_back(read_level(JsonDocument::parse(line).value().root()).value());
    return levels;
}

std::vector<Campaign::Pack> fill_packs() {
    std::vector<Campaign::Pack> packs;
    size_t next = 0;
    for (const PackPlan& plan : pack_plans()) {
        Campaign::Pack& pack = packs.emplace_back(Campaign::Pack{plan.id, plan.title, plan.idea});
        for (size_t place = 0; place < plan.size(); ++place) {
            const Level& level = shipped_levels().at(next++);
            pack.levels.push_back({setup_json({level.board, level.par()}), level.par()});
            if (place < plan.lessons.size()) pack.levels.back().lesson = plan.lessons[place].text;
        }
    }
    return packs;
}

}  // namespace

const std::vector<Level>& shipped_levels() {
    static const std::vector<Level> levels = read_shipped_levels();
    return levels;
}

Generator fresh_levels(std::string_view seed) {
    Generator generator{seed, quick_proof};
    for (const Level& level : shipped_levels()) generator.avoid(level.board);
    return generator;
}

std::span<const Campaign::Pack> campaign_packs() {
    static const std::vector<Campaign::Pack> packs = fill_packs();
    return packs;
}

std::string endless_setup(int level) {
    const Level made = fresh_levels(fmt::format("endless-{}", level)).make_any();
    return setup_json({made.board, made.par()});
}

}  // namespace arcade::perplexity
