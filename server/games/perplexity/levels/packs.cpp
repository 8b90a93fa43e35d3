#include "games/perplexity/levels/packs.h"

#include <algorithm>
#include <tuple>

namespace arcade::perplexity {
namespace {

bool any_spin(const Events& events, auto&& test) {
    return any_event<Moved>(events, [&](const Moved& moved) {
        const auto* spin = std::get_if<Spin>(&moved.move);
        return spin && test(*spin);
    });
}

bool any_drop(const Events& events, auto&& test) {
    return any_event<Fell>(events, [&](const Fell& fell) { return std::ranges::any_of(fell.fall.drops, test); });
}

bool nothing_falls(const Board& /*board*/, const Events& events) {
    return events_of<Fell>(events).empty();
}

bool swaps_along_a_spoke(const Board& board, const Events& events) {
    const Swap swap = std::get<Swap>(std::get<Moved>(events.front()).move);
    return swap.from.ring != swap.to.ring && nothing_falls(board, events);
}

bool cascades(const Board& /*board*/, const Events& events) {
    return any_event<Scored>(events, [](const Scored& scored) { return scored.number > 1; });
}

/// A careless first move leaves the board stuck.
bool sets_a_trap(const Board& board, const Events& /*events*/) {
    return std::ranges::any_of(every_move(), [&](const Move& move) {
        if (std::holds_alternative<Spin>(move) || !check(board, move)) return false;
        return std::ranges::any_of(find_groups(shifted(board, move)), [&](const Group& group) {
            return board.color_counts()[group.color] == std::ssize(group.cells) + 1;
        });
    });
}

bool begins_quietly(const Board& /*board*/, const Events& events) {
    return std::holds_alternative<Moved>(events[1]);
}

bool begins_with_a_fall(const Board& /*board*/, const Events& events) {
    return std::holds_alternative<Fell>(events[1]);
}

bool swaps_and_spins(const Board& /*board*/, const Events& events) {
    return any_event<Moved>(events, [](const Moved& moved) { return std::holds_alternative<Swap>(moved.move); });
}

bool spins_a_freed_ring(const Board& board, const Events& events) {
    return any_spin(events, [&](Spin spin) { return spin_block(board, spin.ring) == Obstacle::locked; });
}

bool falls_from_the_frost(const Board& board, const Events& events) {
    return any_drop(events, [&](const Drop& drop) { return board.frozen[drop.from.ring]; });
}

/// With every obstacle in play, effort varies so widely that it is held to a band for each par.
Recipe finale(int par, int colors, int tiles, int rings) {
    constexpr std::array<Effort, 3> bands{200'000, 1'000'000, 20'000'000};
    return {Idea::everything, par, colors, tiles, rings, nullptr, bands.at(par - 5), bands.at(par - 4)};
}

std::vector<PackPlan> plan_packs() {
    using enum Idea;
    // A recipe is an idea, then par, colours, tiles and rings.
    // clang-format off
    return {
        {"swaps", "Dawn Harbour", "Swap neighbours, and let the tiles fall.",
         {{"Swap two neighbours so that three of a colour touch. Clear every tile to win.", {swaps, 1, 2, 6, 1}},
          {"Tiles on one spoke are neighbours too. Swap from one ring to the next.", {swaps, 1, 2, 6, 2, swaps_along_a_spoke}},
          {"Tiles fall toward the centre, and can make a new group where they land.", {swaps, 1, 3, 9, 3, cascades}},
          {"One tile left alone can never be cleared. Take all four of a colour together.", {swaps, 2, 2, 8, 2, sets_a_trap}},
          {"A move need not make a group. Use one to prepare the next.", {swaps, 2, 3, 9, 2, begins_quietly}}},
         {{swaps, 2, 3, 10, 3}, {swaps, 2, 4, 12, 3}, {swaps, 3, 3, 11, 3}, {swaps, 3, 4, 12, 3}, {swaps, 3, 4, 14, 3},
          {swaps, 3, 4, 15, 3}, {swaps, 4, 5, 16, 3}}},
        {"spins", "The Windmills", "Turn whole rings to bring far tiles together.",
         {{"Spin a ring by its handle to bring far tiles together.", {spins, 1, 2, 6, 2, nothing_falls}},
          {"Spin a tile over an open chute, and it drops.", {spins, 1, 2, 7, 3, begins_with_a_fall}},
          {"A spin of any length is one move, just like a swap. This takes one of each.", {spins, 2, 3, 9, 2, swaps_and_spins}}},
         {{spins, 2, 3, 11, 3}, {spins, 2, 4, 13, 3}, {spins, 3, 4, 12, 3}, {spins, 3, 4, 14, 3}, {spins, 3, 4, 15, 4},
          {spins, 3, 5, 16, 3}, {spins, 4, 5, 16, 3}, {spins, 4, 5, 17, 3}, {spins, 4, 5, 18, 4}}},
        {"locks", "The Vault", "Locked tiles stay put, and hold their rings still.",
         {{"A locked tile cannot move, and its ring cannot spin. Bring its colour to it.", {locks, 2, 2, 7, 2}},
          {"Clear a ring's locked tiles, and it spins again.", {locks, 3, 3, 11, 3, spins_a_freed_ring}}},
         {{locks, 3, 4, 13, 3}, {locks, 3, 4, 14, 3}, {locks, 3, 4, 16, 4}, {locks, 4, 4, 15, 3}, {locks, 4, 5, 16, 3},
          {locks, 4, 5, 17, 4}, {locks, 4, 5, 18, 4}, {locks, 4, 6, 20, 4}, {locks, 5, 5, 18, 3}, {locks, 5, 6, 20, 3}}},
        {"frost", "The Glacier", "A frozen ring moves for nothing but gravity.",
         {{"A frozen ring cannot spin or swap, but its tiles still join groups.", {frost, 2, 2, 7, 2}},
          {"Frozen tiles still fall. Open a gap beneath them.", {frost, 3, 3, 11, 3, falls_from_the_frost}}},
         {{frost, 3, 4, 14, 3}, {frost, 4, 4, 15, 3}, {frost, 4, 5, 16, 3}, {frost, 4, 5, 18, 4}, {frost, 4, 5, 19, 4},
          {frost, 5, 5, 17, 3}, {frost, 5, 5, 19, 3}, {frost, 5, 6, 20, 3}, {frost, 5, 6, 21, 3}, {frost, 5, 6, 22, 3}}},
        {"finale", "The Eclipse", "Swaps, spins, locks and ice, all together.",
         {},
         {finale(5, 5, 18, 4), finale(5, 5, 20, 4), finale(5, 6, 20, 4), finale(5, 6, 22, 4), finale(5, 6, 24, 4),
          finale(5, 6, 26, 4), finale(6, 6, 20, 3), finale(6, 6, 21, 3), finale(6, 6, 22, 3), finale(6, 6, 23, 3),
          finale(6, 6, 24, 3), finale(6, 6, 26, 3)}},
    };
    // clang-format on
}

}  // namespace

std::span<const PackPlan> pack_plans() {
    static const std::vector<PackPlan> plans = plan_packs();
    return plans;
}

std::vector<Level> generate_pack(const PackPlan& plan, const std::function<void()>& on_made) {
    Generator generator{plan.id, thorough_proof};
    std::vector<Level> levels;
    const auto add = [&](const Recipe& recipe) {
        levels.push_back(generator.make(recipe));
        on_made();
    };
    for (const Lesson& lesson : plan.lessons) add(lesson.recipe);
    for (const Recipe& recipe : plan.puzzles) add(recipe);
    // The shape breaks ties, which standard libraries would each break in their own way.
    const auto difficulty = [](const Level& level) {
        return std::tuple{level.par(), level.solution.effort, shape_key(level.board)};
    };
    std::ranges::sort(std::span{levels}.subspan(plan.lessons.size()), {}, difficulty);
    return levels;
}

}  // namespace arcade::perplexity
