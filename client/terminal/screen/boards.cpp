#include "terminal/screen/boards.h"

#include <algorithm>

#include "games/biquadris/json.h"

namespace arcade::biquadris::terminal {
namespace {

constexpr int panel_width = 13;
constexpr int panel_height = 15;
constexpr int gap = 1;

Hue hue_of(Shape shape) {
    return static_cast<Hue>(shape);
}

}  // namespace

Boards::Boards(const Picture& picture, int columns_free) : picture_{picture} {
    if (width() > columns_free) cell_width_ = 1;
}

int Boards::width() const {
    return 2 * (panel_width + gap + frame_width() + gap);
}

int Boards::height() const {
    return std::max(picture_.height() + 2, panel_height);
}

void Boards::draw(Curses& curses, Cell corner) const {
    const int middle = corner.x + width() / 2;
    draw_panel(curses, corner, host_seat);
    draw_board(curses, {middle - gap - frame_width(), corner.y}, host_seat);
    draw_board(curses, {middle + gap, corner.y}, guest_seat);
    draw_panel(curses, {corner.x + width() - panel_width, corner.y}, guest_seat);
}

bool Boards::is_to_move(Seat seat) const {
    return seat == picture_.to_move && (picture_.phase == Phase::playing || picture_.phase == Phase::special);
}

void Boards::draw_cell(Curses& curses, Cell at, char letter, Hue phantom) const {
    const auto fill = [&](std::string_view text, Ink ink) { curses.write(at, text, ink, cell_width_); };
    const std::string lettered{letter, ' '};
    if (const auto shape = shape_named({&letter, 1}))
        fill(lettered, {hue_of(*shape), Weight::solid});
    else if (letter == star_letter || letter == hidden_letter)
        fill(lettered, {letter == star_letter ? Hue::star : Hue::shade, Weight::solid});
    else if (letter == phantom_letter)
        fill(cell_width_ == 2 ? "[]" : "+", {phantom});
    else
        fill(".", {Hue::shade});
}

void Boards::draw_board(Curses& curses, Cell corner, Seat seat) const {
    const Side& side = picture_.side(seat);
    const bool stands_out = is_to_move(seat) || picture_.winner == seat;
    curses.frame({corner, frame_width(), picture_.height() + 2},
                 stands_out ? Ink{Hue::accent, Weight::bold} : Ink{Hue::faint});
    const std::string_view label = picture_.winner ? " WINNER " : " TO MOVE ";
    if (const int spare = frame_width() - static_cast<int>(label.size()); stands_out && spare >= 2)
        curses.write({corner.x + spare / 2, corner.y}, label, {Hue::accent, Weight::solid}, frame_width());

    const Hue phantom = is_to_move(seat) && side.current ? hue_of(*side.current) : Hue::shade;
    for (int y = 0; y < picture_.height(); ++y) {
        for (int x = 0; x < std::ssize(side.rows[y]); ++x) {
            // The room to rotate has no grid, which shows how high a stack may go.
            if (y < start_row && side.rows[y][x] == '.') continue;
            draw_cell(curses, {corner.x + 1 + cell_width_ * x, corner.y + 1 + y}, side.rows[y][x], phantom);
        }
    }
}

void Boards::draw_panel(Curses& curses, Cell corner, Seat seat) const {
    const Side& side = picture_.side(seat);
    const auto line = [&](int y, std::string_view text, Ink ink) {
        curses.write({corner.x, corner.y + y}, text, ink, panel_width);
    };
    line(0, fmt::format(" {:<{}}", side.name, panel_width),
         is_to_move(seat) ? Ink{Hue::accent, Weight::solid} : Ink{Hue::shade, Weight::solid});
    if (picture_.own_seat == seat) line(1, " (you)", {Hue::faint});
    line(2, fmt::format(" Level: {}", side.level), {});
    line(3, fmt::format(" Score: {}", side.score), {Hue::plain, Weight::bold});
    if (side.blocks_left) line(4, fmt::format(" Blocks: {}", *side.blocks_left), {});
    if (side.star_in) line(5, fmt::format(" Star in {}", *side.star_in), {Hue::o});
    draw_shape(curses, {corner.x + 1, corner.y + 6}, "Next:", side.next);
    if (picture_.hold) draw_shape(curses, {corner.x + 1, corner.y + 10}, "Held:", side.held);
    if (side.blind || side.heavy)
        line(panel_height - 1, fmt::format("{:^{}}", side.blind ? "BLIND" : "HEAVY", panel_width),
             {Hue::alert, Weight::solid});
}

void Boards::draw_shape(Curses& curses, Cell corner, std::string_view title, std::optional<Shape> shape) const {
    curses.write(corner, title, {Hue::faint}, panel_width);
    if (!shape) return;
    for (const Cell cell : Block{.shape = *shape, .corner = {0, 2}}.cells())
        draw_cell(curses, {corner.x + cell_width_ * cell.x, corner.y + cell.y}, letter_of(*shape).front(), Hue::plain);
}

}  // namespace arcade::biquadris::terminal
