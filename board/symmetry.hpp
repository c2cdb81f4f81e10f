#pragma once

#include "board/board.hpp"

namespace caro {

// One of the eight ways to turn or mirror a board: first the flips, then the swap of the two axes.
struct Symmetry {
    static constexpr int count = 8;

    bool flip_x = false;
    bool flip_y = false;
    bool swap_axes = false;

    // 0 changes nothing, and 0 to 3 keep the shape of any board.
    static constexpr Symmetry numbered(int number) {
        return {(number & 1) != 0, (number & 2) != 0, (number & 4) != 0};
    }
    static constexpr int count_keeping(Size size) { return size.width == size.height ? count : count / 2; }

    constexpr Cell apply(Cell cell, Size size) const {
        const Cell flipped{flip_x ? size.width - 1 - cell.x : cell.x,
                           flip_y ? size.height - 1 - cell.y : cell.y};
        return swap_axes ? Cell{flipped.y, flipped.x} : flipped;
    }

    Board apply(const Board& board) const {
        const Size size = board.size();
        Board image{swap_axes ? Size{size.height, size.width} : size};
        for (const Cell cell : board.cells()) {
            if (const std::optional<Side> stone = board.at(cell)) {
                image.place(apply(cell, size), *stone);
            }
        }
        return image;
    }
};

inline constexpr Symmetry quarter_turn{.flip_x = true, .swap_axes = true};  // clockwise
inline constexpr Symmetry mirror{.flip_x = true};

}  // namespace caro
