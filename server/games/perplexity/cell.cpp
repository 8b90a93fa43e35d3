#include "games/perplexity/cell.h"

namespace arcade::perplexity {

const Cells& neighbours(Cell cell) {
    static const PerCell<Cells> table = [] {
        PerCell<Cells> all;
        for (const Cell each : all_cells) {
            all[each] = {each.turned(-1), each.turned(1)};
            if (const auto inward = each.inward()) all[each].push_back(*inward);
            if (const auto outward = each.outward()) all[each].push_back(*outward);
        }
        return all;
    }();
    return table[cell];
}

}  // namespace arcade::perplexity
