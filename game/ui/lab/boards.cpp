#include "game/ui/lab/boards.hpp"

#include <cmath>

namespace caro::ui {
namespace {

void draw_crown(Box square, ImU32 colour) {
    const auto at = [&](float x, float y) { return square.min + ImVec2{x, y} * square.width(); };
    canvas().AddQuadFilled(at(0.24F, 0.54F), at(0.76F, 0.54F), at(0.72F, 0.72F), at(0.28F, 0.72F), colour);
    canvas().AddRectFilled(at(0.26F, 0.75F), at(0.74F, 0.82F), colour, square.width() * 0.03F);
    for (const auto& [tip, foot] :
         {std::pair{ImVec2{0.17F, 0.3F}, 0.35F}, {{0.5F, 0.22F}, 0.5F}, {{0.83F, 0.3F}, 0.65F}}) {
        canvas().AddTriangleFilled(at(tip.x, tip.y), at(foot + 0.11F, 0.58F), at(foot - 0.11F, 0.58F),
                                   colour);
        canvas().AddCircleFilled(at(tip.x, tip.y), square.width() * 0.055F, colour);
    }
}

}  // namespace

CellGrid::CellGrid(Box box, int its_columns, int its_rows, float largest_cell)
    : columns{its_columns},
      rows{its_rows},
      side{std::min({box.width() / static_cast<float>(columns), box.height() / static_cast<float>(rows),
                     largest_cell})} {
    side = std::max(side >= 6 ? std::floor(side) : side, 0.01F);
    bounds = box.centred(ImVec2{static_cast<float>(columns), static_cast<float>(rows)} * side);
}

Box CellGrid::cell(int column, int row) const {
    const ImVec2 corner = bounds.min + ImVec2{static_cast<float>(column), static_cast<float>(row)} * side;
    return {corner, corner + ImVec2{side, side}};
}

std::optional<std::pair<int, int>> CellGrid::hovered() const {
    if (!ImGui::IsWindowHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem) ||
        !ImGui::IsMouseHoveringRect(bounds.min, bounds.max)) {
        return std::nullopt;
    }
    const ImVec2 at = (ImGui::GetMousePos() - bounds.min) * (1 / side);
    return std::pair{std::min(static_cast<int>(at.x), columns - 1),
                     std::min(static_cast<int>(at.y), rows - 1)};
}

void draw_tiles(const CellGrid& grid, puzzle::Code tiles, puzzle::Code goal, puzzle::Code before,
                float progress) {
    const bool roomy = grid.side >= px(24);
    for (int cell = 0; cell < std::ssize(tiles); ++cell) {
        if (tiles[cell] == 0) {
            continue;
        }
        const int from = before.size() == tiles.size()
                             ? static_cast<int>(std::ranges::find(before, tiles[cell]) - before.begin())
                             : cell;
        const Box here = grid.cell(cell % grid.columns, cell / grid.columns);
        const ImVec2 shift =
            (grid.cell(from % grid.columns, from / grid.columns).min - here.min) * (1 - progress);
        const Box box = Box{here.min + shift, here.max + shift}.inset(roomy ? grid.side * 0.04F : 0.5F);
        const bool home = goal.size() == tiles.size() && goal[cell] == tiles[cell];
        canvas().AddRectFilled(
            box.min, box.max,
            blend(theme().surface, home ? theme().accent : theme().text, home ? 0.2F : 0.08F),
            grid.side * 0.12F);
        if (grid.side >= px(9)) {
            const float size = grid.side * (roomy ? 0.55F : 0.9F);
            const Font large = size > font(Font::heading)->FontSize * 1.3F ? Font::title : Font::heading;
            draw_text(box.centre(), {0.5F, 0.5F}, std::to_string(tiles[cell]),
                      home ? theme().accent : theme().text, size > px(18) ? large : Font::small, size);
        }
    }
}

void draw_queens(const CellGrid& grid, puzzle::Code rows, bool with_h) {
    const puzzle::Attacks attacks{rows};
    const bool roomy = grid.side >= px(12);
    puzzle::Cost least = puzzle::unreachable;
    canvas().AddRectFilled(grid.bounds.min, grid.bounds.max, faded(theme().text, 0.04F));
    for (int square = 0; roomy && square < grid.columns * grid.rows; ++square) {
        const int column = square % grid.columns;
        const int row = square / grid.columns;
        least = row == rows[column] ? least : std::min(least, attacks.pairs_after(column, rows[column], row));
        canvas().AddRectFilled(grid.cell(column, row).min, grid.cell(column, row).max,
                               faded(theme().text, (column + row) % 2 == 1 ? 0.08F : 0));
    }
    for (int column = 0; column < grid.columns; ++column) {
        const Box queen = grid.cell(column, rows[column]);
        const bool attacked = attacks.attack_queen(column, rows[column]);
        if (!roomy) {
            canvas().AddRectFilled(queen.min, queen.max, attacked ? theme().bad : theme().text);
            continue;
        }
        if (attacked) {
            canvas().AddCircle(queen.centre(), grid.side * 0.47F, theme().bad, 0, 1.5F);
        }
        draw_crown(queen, attacked ? theme().bad : theme().text);
        for (int row = 0; with_h && grid.side >= px(18) && row < grid.rows; ++row) {
            const puzzle::Cost h = attacks.pairs_after(column, rows[column], row);
            const Box square = grid.cell(column, row);
            if (row != rows[column]) {
                canvas().AddRect(square.inset(2).min, square.inset(2).max, h == least ? theme().good : 0,
                                 px(4), 0, 2);
                draw_text(square.centre(), {0.5F, 0.5F}, std::to_string(h),
                          h == least ? theme().good : theme().muted, Font::body,
                          std::min(font(Font::body)->FontSize, grid.side * 0.6F));
            }
        }
    }
}

void TileAnimation::draw(const CellGrid& grid, puzzle::Code tiles, puzzle::Code goal) {
    if (!std::ranges::equal(tiles, shown_)) {
        before_ = std::exchange(shown_, {tiles.begin(), tiles.end()});
        changed_at_ = ImGui::GetTime();
    }
    draw_tiles(grid, tiles, goal, before_, animation(changed_at_, 0.14F));
}

}  // namespace caro::ui
