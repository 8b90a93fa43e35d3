#include "games/match3/json.h"
#include "games/match3/swaps.h"
#include "rules/grid_json.h"

namespace arcade::match3 {
namespace {

Result<Board> read_board(const Json& json, const Settings& settings) {
    const Picture picture = TRY(read_picture(json, settings.width, settings.height, settings.colors));
    Board board{settings.width, settings.height};
    for (const Cell cell : board.area()) {
        if (!picture[cell]) return refuse(Code::bad_input, "{} has a hole at x {}, y {}", json.path(), cell.x, cell.y);
        board[cell] = Piece{*picture[cell]};
    }
    if (const std::vector<Run> runs = find_runs(board); !runs.empty()) {
        const Cell first = runs.front().cells.corner;
        return refuse(Code::bad_input, "{} already has a run, from x {}, y {}", json.path(), first.x, first.y);
    }
    if (legal_swaps(board).empty()) return refuse(Code::bad_input, "{} has no legal swap", json.path());
    return board;
}

Result<> read_bomb(const Json& json, Board& board) {
    TRY(json.only_keys({"x", "y", "kind"}));
    const Cell cell = TRY(read_cell(json, board.area()));
    const size_t kind = TRY(json["kind"].one_of({name_of(Bomb::row), name_of(Bomb::column), name_of(Bomb::block)}));
    if (board[cell].bomb()) return json.must_be("on a cell that has no other bomb");
    board[cell] = Piece{board[cell].color(), static_cast<Bomb>(kind)};
    return {};
}

Result<> read_bombs(const Json& json, std::optional<Board>& board, const Settings& settings) {
    for (const Json& bomb : TRY(json.items())) {
        if (settings.variant != Variant::bombs) return json.must_be("empty, since this mode has no bombs");
        if (!board) return json.must_be("given with the board that they stand on");
        TRY(read_bomb(bomb, *board));
    }
    return {};
}

}  // namespace

Result<Setup> read_setup(const Json& json, const Settings& settings) {
    Setup setup;
    if (!json) return setup;
    TRY(json.only_keys({"board", "bombs", "score", "draws"}));
    if (const Json board = json["board"]) setup.board = TRY(read_board(board, settings));
    if (const Json bombs = json["bombs"]) TRY(read_bombs(bombs, setup.board, settings));
    if (const Json score = json["score"]) setup.score = TRY(score.integer(Points{0}, max_score));
    if (const Json draws = json["draws"]) setup.draws = TRY(read_colors(draws, settings.colors));
    return setup;
}

}  // namespace arcade::match3
