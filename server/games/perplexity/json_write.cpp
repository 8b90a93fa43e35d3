#include "games/perplexity/json.h"
#include "rules/grid_json.h"

namespace arcade::perplexity {
namespace {

void write_specials(JsonWriter& out, const Board& board) {
    const Cells specials = cells_where([&](Cell cell) { return board[cell] && board[cell]->special != Special::none; });
    out.objects(specials,
                [&](Cell cell) { write_cell_fields(out, cell).field("kind", name_of(board[cell]->special)); });
}

}  // namespace

JsonWriter& write_cell_fields(JsonWriter& out, Cell cell) {
    return out.field("index", cell.index).field("ring", cell.ring);
}

void write_cells(JsonWriter& out, const Cells& cells) {
    out.objects(cells, [&](Cell cell) { write_cell_fields(out, cell); });
}

void write_move_fields(JsonWriter& out, const Move& move, bool turned_back) {
    if (const auto* spin = std::get_if<Spin>(&move)) {
        out.field("kind", turned_back ? "spin_back" : "spin").field("ring", spin->ring).field("steps", spin->steps);
        return;
    }
    const Swap swap = std::get<Swap>(move);
    out.key("from").object([&] { write_cell_fields(out, swap.from); });
    out.field("kind", turned_back ? "swap_back" : "swap");
    out.key("to").object([&] { write_cell_fields(out, swap.to); });
}

void write_move(JsonWriter& out, const Move& move) {
    out.object([&] { write_move_fields(out, move); });
}

void write_rings(JsonWriter& out, const Board& board) {
    out.array([&] {
        std::array<char, spoke_count> letters{};
        for (const int ring : all_rings) {
            for (int index = 0; index < ring_sizes[ring]; ++index) {
                const std::optional<Tile>& tile = board[{ring, index}];
                letters[index] = tile ? letter_of(tile->color).front() : empty_letter;
            }
            out.value(std::string_view(letters.data(), ring_sizes[ring]));
        }
    });
}

void write_obstacle_fields(JsonWriter& out, const Board& board) {
    out.key("frozen_rings").array([&] {
        for (const int ring : all_rings)
            if (board.frozen[ring]) out.value(ring);
    });
    write_cells(out.key("locked"), board.locked());
}

void write_board_fields(JsonWriter& out, const Board& board, bool withheld) {
    if (withheld) {
        out.field("rings", nullptr).field("specials", nullptr);
    } else {
        write_rings(out.key("rings"), board);
        write_specials(out.key("specials"), board);
    }
    write_obstacle_fields(out, board);
    out.key("spin_blocks").array([&] {
        for (const int ring : all_rings) {
            const std::optional<Obstacle> block = spin_block(board, ring);
            out.value(block ? std::optional{name_of(*block)} : std::nullopt);
        }
    });
}

void write_review(JsonWriter& out, const Review& review) {
    out.object([&] {
        out.field("swaps", review.swaps).field("spins", review.spins).field("turned_back", review.turned_back);
        out.field("undos", review.undos).field("powers_used", review.powers_used);
        write_counts(out.key("removed"), review.removed);
        out.field("best_cascade", review.best_cascade).field("best_group", review.best_group);
        out.field("specials_made", review.specials_made).field("best_chain", review.best_chain);
        review.best_move.write(out.key("best_move"));
    });
}

}  // namespace arcade::perplexity
