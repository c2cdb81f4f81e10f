#include "game/export/diagram.hpp"

#include "game/export/svg.hpp"
#include "game/text/caro_words.hpp"
#include "game/text/translation.hpp"

namespace caro {
namespace {

constexpr float cell_side = 36;
constexpr float margin = 24;

// From the board's top left corner, in cells.
Point place(double right, double down) {
    return {margin + cell_side * static_cast<float>(right), cell_side * static_cast<float>(down)};
}

Point centre_of(Cell cell, Size size) {
    return place(cell.x + 0.5, size.flipped(cell).y + 0.5);
}

void draw_grid(SvgCanvas& canvas, Size size) {
    for (int x = 0; x <= size.width; ++x) {
        canvas.line(place(x, 0), place(x, size.height), Ink::grid, 1);
    }
    for (int y = 0; y <= size.height; ++y) {
        canvas.line(place(0, y), place(size.width, y), Ink::grid, 1);
    }
    for (int x = 0; x < size.width; ++x) {
        canvas.text(place(x + 0.5, size.height + 0.4), Align::centre,
                    std::string(1, static_cast<char>('a' + x)), Ink::muted);
    }
    for (int y = 0; y < size.height; ++y) {
        canvas.text(place(-0.25, size.height - y - 0.5), Align::right, std::to_string(y + 1), Ink::muted);
    }
}

void draw_mark(SvgCanvas& canvas, Point at, Side side) {
    constexpr float thickness = 3.5F;
    constexpr float arm = 8;
    if (side == Side::o) {
        canvas.ring(at, 9.5F, series_ink(0), thickness);
    } else {
        canvas.line({at.x - arm, at.y - arm}, {at.x + arm, at.y + arm}, series_ink(1), thickness);
        canvas.line({at.x + arm, at.y - arm}, {at.x - arm, at.y + arm}, series_ink(1), thickness);
    }
}

}  // namespace

std::string to_svg(const Game& game, bool numbered) {
    const Size size = game.size();
    SvgCanvas canvas;
    if (game.ended_by(Ending::five_in_a_row)) {
        canvas.line(centre_of(game.result()->line.front(), size), centre_of(game.result()->line.back(), size),
                    Ink::grid, 30);
    }
    draw_grid(canvas, size);
    for (const Cell cell : game.board().cells()) {
        if (const std::optional<Side> stone = game.board().at(cell)) {
            draw_mark(canvas, centre_of(cell, size), *stone);
        }
    }
    int number = 0;
    for (const Cell cell : numbered ? game.moves() : std::vector<Cell>{}) {
        const Point centre = centre_of(cell, size);
        canvas.footnote({centre.x + cell_side / 2 - 1, centre.y + cell_side / 2 - 1.5F},
                        std::to_string(++number));
    }
    double down = size.height + 1.1;
    const auto& [x_name, o_name] = game.player_names.values;
    for (const std::string& line :
         {x_name.empty() && o_name.empty() ? ""
                                           : fmt::format("X {} – O {}", excerpt(x_name), excerpt(o_name)),
          tr(title(game.rules(), size)), tr(standing(game))}) {
        if (!line.empty()) {
            canvas.text(place(0, down), Align::left, line, Ink::text);
            down += 0.55;
        }
    }
    return canvas.document(place(std::max(size.width, 8), down - 0.3));
}

}  // namespace caro
