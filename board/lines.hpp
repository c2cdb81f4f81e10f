#pragma once

#include "board/geometry.hpp"

// Numbers the rows, columns and diagonals, for searches that keep each as a word of bits.
namespace caro {

inline constexpr int most_lines = 2 * Size::largest - 1;

// Calls visit(direction, line, place) for the four lines through `cell`. `line` is under most_lines, and
// `place`, under Size::largest, grows by one with each step along directions[direction].
template <class Visit>
[[gnu::always_inline]] inline void for_each_line(Cell cell, Visit&& visit) {
    visit(0, cell.y, cell.x);
    visit(1, cell.x, cell.y);
    visit(2, cell.x - cell.y + Size::largest - 1, cell.x);
    visit(3, cell.x + cell.y, cell.x);
}

}  // namespace caro
