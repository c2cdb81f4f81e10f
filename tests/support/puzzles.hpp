#pragma once

#include <gmock/gmock.h>

#include "puzzle/problems/any_problem.hpp"

namespace caro::testing {

// One of assets/examples.
puzzle::GraphDescription example_graph(std::string_view name);

// With its pattern databases, which are built once for all the tests.
puzzle::Tiles make_tiles(const puzzle::TileBoard& start, const puzzle::TileBoard& goal,
                         puzzle::TileHeuristic heuristic);

// `moves` random slides away.
puzzle::TileBoard scrambled(puzzle::TileBoard board, int moves, Random& random);

puzzle::Grid random_walls(Random& random, int width, int height, int percent);

}  // namespace caro::testing
