#include "service/campaigns.h"

namespace arcade {
namespace {

Progress::Tally tally_of(StarsByLevel::const_iterator first, StarsByLevel::const_iterator last) {
    Progress::Tally tally;
    for (auto clear = first; clear != last; ++clear) {
        ++tally.cleared;
        tally.stars += clear->second;
    }
    return tally;
}

}  // namespace

int Progress::packed_levels() const {
    size_t levels = 0;
    for (const Campaign::Pack& pack : mode->campaign->packs()) levels += pack.levels.size();
    return static_cast<int>(levels);
}

Progress::Tally Progress::in_packs() const {
    return tally_of(stars.begin(), stars.upper_bound(packed_levels()));
}

Progress::Tally Progress::in_endless_run() const {
    return tally_of(stars.upper_bound(packed_levels()), stars.end());
}

Result<Progress> Campaigns::progress(std::optional<PlayerKey> player, const Mode& mode) {
    if (!mode.campaign) return refuse(Code::not_found, "{} has no levels", mode.id);
    return Progress{&mode, player ? players_.stars(*player, mode.id) : StarsByLevel{}};
}

std::vector<Progress> Campaigns::begun(const Player& player) {
    std::vector<Progress> all;
    for (const Offer& offer : lineup_.offers())
        if (Result<Progress> made = progress(player.key, *offer.mode); made && !made->stars.empty())
            all.push_back(*std::move(made));
    return all;
}

Result<Stage> Campaigns::stage(const Player& player, const Mode& mode, std::optional<int> level) {
    const int next = TRY(progress(player.key, mode)).next_level();
    if (level > next) return refuse(Code::forbidden, "level {} is not open yet: clear level {} first", *level, next);
    return Stage{level.value_or(next), setup_of(mode, level.value_or(next))};
}

std::string Campaigns::setup_of(const Mode& mode, int level) {
    size_t place = level - 1;
    for (const Campaign::Pack& pack : mode.campaign->packs()) {
        if (place < pack.levels.size()) return pack.levels[place].setup;
        place -= pack.levels.size();
    }
    const std::string name = fmt::format("{}/{}", mode.id, level);
    if (auto cached = endless_setups_.get(name)) return *std::move(cached);
    std::string setup = mode.campaign->endless_setup(level);
    endless_setups_.put(name, setup);
    return setup;
}

}  // namespace arcade
