#pragma once

#include <bitset>
#include <chrono>
#include <vector>

#include "base/result.h"
#include "games/perplexity/events.h"

namespace arcade::perplexity {

/// The powers that a player holds, and those in effect. Its times are how long the game's clock has run, so a pause
/// stops them too.
class Tray {
public:
    static constexpr size_t capacity = 3;
    static constexpr Points points_per_power = 1000;
    /// What `time` and `freeze` together may add to a game.
    static constexpr Millis max_bonus = std::chrono::minutes{1};

    explicit Tray(std::vector<Power> held) : held_{std::move(held)} {}

    /// Awards the next power, which is lost if the tray is full.
    PowerEarned earn();
    /// Spends the oldest of that kind. The clock is for the caller to extend.
    Result<PowerUsed> use(Power power, Millis elapsed);

    const std::vector<Power>& held() const { return held_; }
    /// The rotation leaves out `time` and `freeze` once they can add nothing.
    Power next() const;
    Millis bonus_left() const { return bonus_left_; }
    Millis frozen_for(Millis elapsed) const { return std::max(frozen_until_ - elapsed, Millis{0}); }
    Millis doubled_for(Millis elapsed) const { return std::max(doubled_until_ - elapsed, Millis{0}); }
    bool has_used_every_power() const { return used_.all(); }

private:
    Millis take_bonus(Millis wanted);

    std::vector<Power> held_;
    Power due_ = Power::hammer;
    Millis bonus_left_ = max_bonus;
    Millis frozen_until_{0};
    Millis doubled_until_{0};
    std::bitset<power_count> used_;
};

constexpr bool adds_time(Power power) {
    return power == Power::time || power == Power::freeze;
}

}  // namespace arcade::perplexity
