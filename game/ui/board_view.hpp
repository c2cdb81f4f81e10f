#pragma once

#include <optional>

#include "board/game.hpp"
#include "game/ui/layout.hpp"

namespace caro::ui {

// A mark or a stone that fills a cell of side `cell`. `progress` draws it stroke by stroke.
void draw_mark(Side side, ImVec2 centre, float cell, float opacity = 1, float progress = 1);

// The road sign for "no entry": neither side's mark could be taken for it.
void draw_forbidden_sign(ImVec2 centre, float cell);

// A board fitted into a box. Its calls draw one layer each, in the order they are made.
class BoardView {
public:
    BoardView(Box box, Size size, bool coordinates);

    // The sheet: the cells and their margin.
    Box bounds() const { return bounds_; }
    float cell_size() const { return cell_; }
    ImVec2 centre_of(Cell cell) const;

    // Makes the board a control, and returns the cell under the mouse.
    std::optional<Cell> hovered_cell() const;

    void draw_grid() const;

    // The stones, the last move and the winning line; the last two drawn as far as their progress says.
    void draw_position(const Game& game, float move_progress = 1, float line_progress = 1,
                       bool numbered = false) const;

    void draw_stone(Cell cell, Side side, float opacity = 1, float progress = 1) const;

    void draw_number(Cell cell, Side side, int number) const;
    void draw_frame(Cell cell, ImU32 colour) const;
    void draw_line(Cell from, Cell to, ImU32 colour, float thickness, float progress = 1) const;
    void draw_dashes(Cell from, Cell to, ImU32 colour) const;

private:
    void draw_last_move(Cell cell) const;

    Size size_;
    bool coordinates_;
    float cell_;
    Box cells_;
    Box bounds_;
};

}  // namespace caro::ui
