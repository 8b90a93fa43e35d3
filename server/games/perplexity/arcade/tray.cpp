#include "games/perplexity/arcade/tray.h"

#include <algorithm>

namespace arcade::perplexity {
namespace {

constexpr Millis time_added{10'000};
constexpr Millis time_frozen{5'000};
constexpr Millis time_doubled{10'000};

}  // namespace

Power Tray::next() const {
    return adds_time(due_) && bonus_left_ == Millis{0} ? Power::double_points : due_;
}

PowerEarned Tray::earn() {
    const PowerEarned earned{.power = next(), .kept = held_.size() < capacity};
    if (earned.kept) held_.push_back(earned.power);
    due_ = static_cast<Power>((static_cast<int>(earned.power) + 1) % power_count);
    return earned;
}

Result<PowerUsed> Tray::use(Power power, Millis elapsed) {
    const auto oldest = std::ranges::find(held_, power);
    if (oldest == held_.end()) return refuse(Code::bad_input, "the tray holds no {} power", name_of(power));
    held_.erase(oldest);
    used_.set(static_cast<size_t>(power));

    // One that is used while another of its kind lasts follows on from it.
    Millis effect{0};
    if (power == Power::time) {
        effect = take_bonus(time_added);
    } else if (power == Power::freeze) {
        effect = take_bonus(time_frozen);
        frozen_until_ = std::max(frozen_until_, elapsed) + effect;
    } else if (power == Power::double_points) {
        effect = time_doubled;
        doubled_until_ = std::max(doubled_until_, elapsed) + effect;
    }
    return PowerUsed{power, effect};
}

Millis Tray::take_bonus(Millis wanted) {
    const Millis granted = std::min(wanted, bonus_left_);
    bonus_left_ -= granted;
    return granted;
}

}  // namespace arcade::perplexity
