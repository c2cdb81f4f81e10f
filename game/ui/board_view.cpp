#include "game/ui/board_view.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "game/ui/landmarks.hpp"

namespace caro::ui {
namespace {

constexpr float pi = std::numbers::pi_v<float>;

// One filled shape with round ends, so that a translucent stroke is even.
void stroke(ImVec2 from, ImVec2 to, ImU32 colour, float thickness) {
    const float angle = std::atan2(to.y - from.y, to.x - from.x);
    canvas().PathArcTo(from, thickness / 2, angle + pi / 2, angle + 3 * pi / 2, 8);
    canvas().PathArcTo(to, thickness / 2, angle - pi / 2, angle + pi / 2, 8);
    canvas().PathFillConvex(colour);
}

void draw_round_stone(Side side, ImVec2 centre, float radius, float opacity) {
    const ImU32 colour = theme().ink[side];
    canvas().AddCircleFilled(centre + ImVec2{0.05F, 0.09F} * radius, radius,
                             faded(IM_COL32(0, 0, 0, 70), opacity * opacity));
    canvas().AddCircleFilled(centre, radius, faded(blend(colour, IM_COL32_BLACK, 0.14F), opacity));
    constexpr int layers = 6;
    for (int layer = 1; layer <= layers && opacity == 1; ++layer) {
        const float inwards = static_cast<float>(layer) / (layers + 1);
        canvas().AddCircleFilled(centre - ImVec2{0.35F, 0.4F} * (radius * inwards),
                                 radius * (1 - 0.85F * inwards),
                                 blend(colour, IM_COL32_WHITE, 0.25F * inwards * inwards));
    }
}

}  // namespace

void draw_mark(Side side, ImVec2 centre, float cell, float opacity, float progress) {
    if (theme().stones_on_lines) {
        draw_round_stone(side, centre, cell * std::lerp(0.54F, 0.46F, progress),
                         opacity * std::lerp(0.5F, 1.0F, progress));
        return;
    }
    const ImU32 colour = faded(theme().ink[side], opacity);
    const float thickness = std::max(1.5F, cell * 0.105F);
    if (side == Side::o) {
        if (progress < 1) {
            canvas().PathArcTo(centre, cell * 0.28F, -pi / 2, -pi / 2 + 2 * pi * progress, 32);
            canvas().PathStroke(colour, 0, thickness);
        } else {
            canvas().AddCircle(centre, cell * 0.28F + 0.5F, colour, 0, thickness);
        }
        return;
    }
    const float arm = cell * 0.24F;
    for (const auto& [direction, share] :
         {std::pair{ImVec2{arm, arm}, 2 * progress}, {ImVec2{-arm, arm}, 2 * progress - 1}}) {
        if (share > 0) {
            stroke(centre - direction, centre - direction + direction * (2 * std::min(share, 1.0F)), colour,
                   thickness);
        }
    }
}

void draw_forbidden_sign(ImVec2 centre, float cell) {
    canvas().AddCircleFilled(centre, cell * 0.2F, theme().bad);
    canvas().AddRectFilled(centre - ImVec2{0.13F, 0.035F} * cell, centre + ImVec2{0.13F, 0.035F} * cell,
                           theme().paper);
}

BoardView::BoardView(Box box, Size size, bool coordinates) : size_{size}, coordinates_{coordinates} {
    const float margin = coordinates ? px(28) : px(gap::small);
    const ImVec2 counts{static_cast<float>(size.width), static_cast<float>(size.height)};
    const Box inner = box.inset(margin);
    cell_ = std::max(2.0F, std::floor(std::min(inner.width() / counts.x, inner.height() / counts.y)));
    cells_ = box.centred(counts * cell_);
    bounds_ = cells_.inset(-margin);
}

ImVec2 BoardView::centre_of(Cell cell) const {
    const Cell from_top = size_.flipped(cell);
    const float half = theme().stones_on_lines ? std::floor(cell_ / 2) : cell_ / 2;
    return cells_.min + ImVec2{static_cast<float>(from_top.x), static_cast<float>(from_top.y)} * cell_ +
           ImVec2{half + 0.5F, half + 0.5F};
}

std::optional<Cell> BoardView::hovered_cell() const {
    landmark("board", cells_);
    if (!ImGui::IsWindowHovered() || !ImGui::IsMouseHoveringRect(cells_.min, cells_.max)) {
        return std::nullopt;
    }
    const ImVec2 at = (ImGui::GetMousePos() - cells_.min) * (1 / cell_);
    const Cell cell = size_.flipped({static_cast<int>(at.x), static_cast<int>(at.y)});
    return size_.contains(cell) ? std::optional{cell} : std::nullopt;
}

void BoardView::draw_grid() const {
    const float rounding = px(coordinates_ ? 12 : 6);
    canvas().AddRectFilled(bounds_.min, bounds_.max, theme().paper, rounding);
    canvas().AddRect(bounds_.min, bounds_.max, theme().border, rounding);

    const int fewer = theme().stones_on_lines ? 1 : 0;
    const float shift = theme().stones_on_lines ? std::floor(cell_ / 2) : 0;
    const ImVec2 first = cells_.min + ImVec2{shift, shift};
    const ImVec2 last =
        first +
        ImVec2{static_cast<float>(size_.width - fewer), static_cast<float>(size_.height - fewer)} * cell_;
    const float thickness = std::max(1.0F, std::floor(cell_ / 48));
    for (int column = 0; column <= size_.width - fewer; ++column) {
        const float x = first.x + cell_ * static_cast<float>(column);
        canvas().AddRectFilled({x, first.y}, {x + thickness, last.y + thickness}, theme().grid);
    }
    for (int row = 0; row <= size_.height - fewer; ++row) {
        const float y = first.y + cell_ * static_cast<float>(row);
        canvas().AddRectFilled({first.x, y}, {last.x, y + thickness}, theme().grid);
    }
    if (!coordinates_) {
        return;
    }
    canvas().AddCircleFilled(centre_of(size_.centre()), cell_ * 0.07F, theme().grid);
    const float text_size = std::min(font(Font::small)->FontSize, cell_ * 0.85F);
    for (int x = 0; x < size_.width; ++x) {
        draw_text({centre_of({x, 0}).x, (cells_.max.y + bounds_.max.y) / 2}, {0.5F, 0.5F},
                  std::string(1, static_cast<char>('a' + x)), theme().coordinates, Font::small, text_size);
    }
    for (int y = 0; y < size_.height; ++y) {
        draw_text({(cells_.min.x + bounds_.min.x) / 2, centre_of({0, y}).y}, {0.5F, 0.5F},
                  std::to_string(y + 1), theme().coordinates, Font::small, text_size);
    }
}

void BoardView::draw_position(const Game& game, float move_progress, float line_progress,
                              bool numbered) const {
    const Board& board = game.board();
    const std::optional<Cell> last = game.last_move();
    const bool won = game.ended_by(Ending::five_in_a_row);
    // A highlighter goes under the ink, and over stones.
    const auto highlight = [&] {
        if (won && line_progress > 0) {
            draw_line(game.result()->line.front(), game.result()->line.back(),
                      faded(theme().highlight, theme().stones_on_lines ? 1 : 0.6F),
                      theme().stones_on_lines ? 0.14F : 0.86F, line_progress);
        } else if (last && !won) {
            draw_last_move(*last);
        }
    };
    if (!theme().stones_on_lines) {
        highlight();
    }
    for (const Cell cell : board.cells()) {
        if (board.at(cell)) {
            const bool faint = numbered && !theme().stones_on_lines && !game.start().at(cell);
            draw_stone(cell, *board.at(cell), faint ? 0.2F : 1, cell == last ? move_progress : 1);
        }
    }
    if (theme().stones_on_lines) {
        highlight();
    }
    int number = 0;
    for (const Cell cell : numbered ? game.moves() : std::vector<Cell>{}) {
        draw_number(cell, *board.at(cell), ++number);
    }
}

void BoardView::draw_stone(Cell cell, Side side, float opacity, float progress) const {
    draw_mark(side, centre_of(cell), cell_, opacity, progress);
}

void BoardView::draw_last_move(Cell cell) const {
    const ImVec2 half{cell_ / 2 - 0.5F, cell_ / 2 - 0.5F};
    if (theme().stones_on_lines) {
        canvas().AddCircle(centre_of(cell), cell_ * 0.44F, theme().highlight, 0, cell_ * 0.07F);
    } else {
        canvas().AddRectFilled(centre_of(cell) - half, centre_of(cell) + half,
                               faded(theme().highlight, 0.45F));
    }
}

void BoardView::draw_number(Cell cell, Side side, int number) const {
    const ImU32 colour = theme().ink[theme().stones_on_lines ? opponent(side) : side];
    const float size = cell_ * (number < 100 ? 0.55F : 0.46F);
    draw_text(centre_of(cell), {0.5F, 0.5F}, std::to_string(number), colour,
              size > 1.1F * font(Font::bold)->FontSize ? Font::heading : Font::bold, size);
}

void BoardView::draw_frame(Cell cell, ImU32 colour) const {
    const ImVec2 half{cell_ / 2, cell_ / 2};
    canvas().AddRect(centre_of(cell) - half, centre_of(cell) + half, colour, cell_ * 0.15F, 0,
                     std::max(2.0F, cell_ * 0.06F));
}

void BoardView::draw_line(Cell from, Cell to, ImU32 colour, float thickness, float progress) const {
    stroke(centre_of(from), centre_of(from) + (centre_of(to) - centre_of(from)) * progress, colour,
           cell_ * thickness);
}

void BoardView::draw_dashes(Cell from, Cell to, ImU32 colour) const {
    const int pieces = 6 * std::max(std::abs(to.x - from.x), std::abs(to.y - from.y)) + 1;
    const ImVec2 step = (centre_of(to) - centre_of(from)) * (1 / static_cast<float>(pieces));
    for (int piece = 0; piece < pieces; piece += 2) {
        const ImVec2 start = centre_of(from) + step * static_cast<float>(piece);
        stroke(start, start + step * 0.7F, colour, cell_ * 0.06F);
    }
}

}  // namespace caro::ui
