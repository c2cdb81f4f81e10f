#pragma once

#include <cfloat>
#include <optional>

#include "game/ui/layout.hpp"
#include "puzzle/problems/any_problem.hpp"

// Tiles and queens, at any size from a node of the tree to the editor's board.
namespace caro::ui {

// Square cells, as many as fit, in the middle of a box.
struct CellGrid {
    CellGrid(Box box, int columns, int rows, float largest_cell = FLT_MAX);

    Box cell(int column, int row) const;

    // The column and the row under the mouse.
    std::optional<std::pair<int, int>> hovered() const;

    int columns;
    int rows;
    float side;
    Box bounds;
};

// Tiles that stand where `goal` has them are tinted. Each tile is `progress` of the way from where `before`
// has it.
void draw_tiles(const CellGrid& grid, puzzle::Code tiles, puzzle::Code goal, puzzle::Code before = {},
                float progress = 1);

// Attacked queens are marked. With `with_h`, every other square shows h after a move there, the least framed.
void draw_queens(const CellGrid& grid, puzzle::Code rows, bool with_h);

// Slides from one board to the next.
class TileAnimation {
public:
    void draw(const CellGrid& grid, puzzle::Code tiles, puzzle::Code goal);

private:
    std::vector<int> shown_;
    std::vector<int> before_;
    double changed_at_ = 0;
};

}  // namespace caro::ui
