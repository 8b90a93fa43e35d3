#pragma once

#include <algorithm>
#include <array>
#include <string_view>
#include <vector>

#include "rules/vocabulary.h"

namespace arcade {

/// An achievement, and how to recognise the step that earns it.
template <class Step>
struct BasicFeat {
    Achievement achievement;
    bool (*earned_by)(const Step&);
};

template <class Step, size_t count>
constexpr std::array<Achievement, count> achievements_of(const std::array<BasicFeat<Step>, count>& feats) {
    std::array<Achievement, count> all{};
    std::ranges::transform(feats, all.begin(), &BasicFeat<Step>::achievement);
    return all;
}

template <class Step, size_t count>
std::vector<std::string_view> ids_earned(const std::array<BasicFeat<Step>, count>& feats, const Step& step) {
    std::vector<std::string_view> earned;
    for (const BasicFeat<Step>& feat : feats)
        if (feat.earned_by(step)) earned.push_back(feat.achievement.id);
    return earned;
}

}  // namespace arcade
