#pragma once

#include <cmath>
#include <cstdint>

#include "board/geometry.hpp"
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

inline constexpr double points_per_logit = 250;

inline double win_chance(Score score) {
    if (is_proved(score)) {
        return score > 0 ? 1 : 0;
    }
    return 1 / (1 + std::exp(-score / points_per_logit));
}

// In quarters of a ply, so that extensions and reductions can be fractions.
using Depth = int;
inline constexpr Depth one_ply = 4;

}  // namespace caro::engine
