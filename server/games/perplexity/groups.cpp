#include "games/perplexity/groups.h"

#include <algorithm>
#include <utility>

namespace arcade::perplexity {
namespace {

/// Every group has such a tile, and every such tile is in a group.
bool touches_two_alike(const Board& board, Cell cell) {
    if (!board[cell]) return false;
    const Color color = board[cell]->color;
    int alike = 0;
    for (const Cell next : neighbours(cell)) alike += board.has(next, color) ? 1 : 0;
    return alike >= 2;
}

}  // namespace

Cells cluster_at(const Board& board, Cell start) {
    const Color color = board[start]->color;
    PerCell<bool> reached;
    reached[start] = true;
    Cells cluster{start};
    // NOLINTNEXTLINE(modernize-loop-convert): the list grows as the cluster spreads.
    for (size_t visited = 0; visited < cluster.size(); ++visited)
        for (const Cell next : neighbours(cluster[visited]))
            if (board.has(next, color) && !std::exchange(reached[next], true)) cluster.push_back(next);
    std::ranges::sort(cluster);
    return cluster;
}

bool has_group(const Board& board) {
    return std::ranges::any_of(all_cells, [&](Cell cell) { return touches_two_alike(board, cell); });
}

std::vector<Group> find_groups(const Board& board) {
    std::vector<Group> groups;
    PerCell<bool> grouped;
    for (const Cell cell : all_cells) {
        if (grouped[cell] || !touches_two_alike(board, cell)) continue;
        groups.push_back({board[cell]->color, cluster_at(board, cell)});
        for (const Cell member : groups.back().cells) grouped[member] = true;
    }
    std::ranges::sort(groups, {}, [](const Group& group) { return group.cells.front(); });
    return groups;
}

}  // namespace arcade::perplexity
