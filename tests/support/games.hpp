#pragma once

#include <ostream>
#include <string>
#include <string_view>

#include <gmock/gmock.h>

#include "board/game.hpp"
#include "board/notation.hpp"
#include "common/random.hpp"

namespace caro {

inline void PrintTo(Cell cell, std::ostream* out) {
    *out << to_string(cell);
}

namespace testing {

Cell cell(std::string_view name);
Game game_after(std::string_view moves, Rules rules = {}, Size size = {});
Game game_with(std::string_view x, std::string_view o, Side to_move, Rules rules = {}, Size size = {});

// Row 8 from a8 on, written as "OXXXX..": X, O, or a dot for an empty cell.
Game game_with_row(std::string_view row, Side to_move, Rules rules = {});

// The six rules, and the three Caro ones again with the edge blocking.
std::vector<Rules> all_rules();

// Up to `moves` legal moves, in clumps and lines so that threats are common. The game is not over.
Game random_game(Random& random, Rules rules, Size size, int moves);

std::string describe(const Game& game);

// The message of the InputError that `action` throws, or "no error".
std::string error_of(const std::function<void()>& action);

}  // namespace testing
}  // namespace caro
