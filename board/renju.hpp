#pragma once

#include <cstdint>

#include "board/board.hpp"

// Renju's limits on X, as the Renju International Federation defines them.
namespace caro::renju {

enum class Foul : std::uint8_t { none, overline, double_four, double_three };

// Why X may not play on the empty `cell`. Stones are tried on the board, and taken off again.
Foul foul_at(Board& board, Cell cell);

// How many fours an X stone at the centre makes in this one line. A straight four counts once.
int count_fours(const Line& line);

}  // namespace caro::renju
