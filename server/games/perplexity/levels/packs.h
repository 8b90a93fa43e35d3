#pragma once

#include <functional>
#include <span>

#include "games/perplexity/levels/generator.h"

namespace arcade::perplexity {

/// Enough to prove every shipped par.
inline constexpr Effort thorough_proof = 1'000'000'000;

/// A level that teaches one thing.
struct Lesson {
    std::string_view text;
    Recipe recipe;
};

/// A pack's lessons come first, and its puzzles follow in order of difficulty.
struct PackPlan {
    std::string_view id;
    std::string_view title;
    std::string_view idea;
    std::vector<Lesson> lessons;
    std::vector<Recipe> puzzles;

    size_t size() const { return lessons.size() + puzzles.size(); }
};

std::span<const PackPlan> pack_plans();

/// Makes a pack's shipped levels afresh, and proves every par. `on_made` is called after each.
std::vector<Level> generate_pack(const PackPlan& plan, const std::function<void()>& on_made);

}  // namespace arcade::perplexity
