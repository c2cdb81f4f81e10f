#pragma once

#include <string>
#include <variant>

#include "ai/classic/caro_game.hpp"
#include "ai/classic/explicit_tree.hpp"
#include "ai/classic/measurement.hpp"
#include "ai/classic/tic_tac_toe.hpp"

namespace caro::classic {

// One of the three games, chosen at run time. The choice is made once a search, not once a node.
using AnyGame = std::variant<CaroGame, TicTacToe, ExplicitTree>;

// With no observer attached. Throws InputError if the game is finished.
Measurement measure(AnyGame& game, Algorithm algorithm, int depth, const Budget& budget = {});

// The values of the leaves that a search evaluates, in order.
std::vector<Score> evaluated_leaves(ExplicitTree tree, Algorithm algorithm);

void require_ongoing(const AnyGame& game);
int count_root_moves(AnyGame& game);

// "h8", or in a typed tree the child's place from 1.
std::string move_name(const AnyGame& game, Move move);

}  // namespace caro::classic
