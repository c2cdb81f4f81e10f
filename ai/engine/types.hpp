#pragma once

#include <bit>
#include <cmath>
#include <cstdint>

#include "board/rules.hpp"
#include "common/fixed_vector.hpp"

namespace caro::engine {

// A cell as an index into rows of 32.
using Square = std::int16_t;
inline constexpr int row_stride = 32;
inline constexpr int square_count = Size::largest * row_stride;
inline constexpr Square no_square = square_count;

constexpr Square square_at(Cell cell) {
    return static_cast<Square>(cell.y * row_stride + cell.x);
}
constexpr Cell cell_of(Square square) {
    return {static_cast<int>(static_cast<unsigned>(square) % row_stride),
            static_cast<int>(static_cast<unsigned>(square) / row_stride)};
}

using SquareList = FixedVector<Square, Size::most_cells>;

// Whether one line of five cells can hold both.
constexpr bool share_a_five(Square a, Square b) {
    const int dx = std::max(cell_of(a).x, cell_of(b).x) - std::min(cell_of(a).x, cell_of(b).x);
    const int dy = std::max(cell_of(a).y, cell_of(b).y) - std::min(cell_of(a).y, cell_of(b).y);
    return std::max(dx, dy) < five && (dx == 0 || dy == 0 || dx == dy);
}

// A set of squares, a row to a word.
using Rows = std::array<std::uint32_t, Size::largest + 1>;

constexpr bool contains(const Rows& rows, Square square) {
    return (rows[cell_of(square).y] >> cell_of(square).x & 1) != 0;
}

// Two rows at a time, since the end of each inner loop is a branch that cannot be predicted.
void for_each_square(const Rows& rows, auto&& visit) {
    for (int y = 0; y < Size::largest; y += 2) {
        for (std::uint64_t pair = rows[y] | std::uint64_t{rows[y + 1]} << row_stride; pair != 0;
             pair &= pair - 1) {
            visit(static_cast<Square>(y * row_stride + std::countr_zero(pair)));
        }
    }
}

// The longest line that a search follows.
inline constexpr int max_ply = 128;

// For the side to move. A five made p plies below the root scores win − p.
using Score = int;
inline constexpr Score win = 30'000;
inline constexpr Score infinity = win + 1;
inline constexpr Score proved = win - 1'000;
inline constexpr Score largest_evaluation = 6'000;

constexpr Score win_in(int plies) {
    return win - plies;
}
constexpr Score loss_in(int plies) {
    return plies - win;
}
constexpr bool is_win(Score score) {
    return score >= proved;
}
constexpr bool is_loss(Score score) {
    return score <= -proved;
}
constexpr bool is_proved(Score score) {
    return is_win(score) || is_loss(score);
}

inline constexpr int points_per_logit = 250;

inline double win_chance(Score score) {
    if (is_proved(score)) {
        return score > 0 ? 1 : 0;
    }
    return 1 / (1 + std::exp(-1.0 * score / points_per_logit));
}

// In quarters of a ply, so that extensions and reductions can be fractions.
using Depth = int;
inline constexpr Depth one_ply = 4;

}  // namespace caro::engine
