#pragma once

#include <string>

#include "board/game.hpp"
#include "common/random.hpp"

// Seeded inputs of any size, for the benchmark and the tests of limits.
namespace caro::testing {

std::string repeated(std::string_view piece, std::size_t times);

// Random lines of twenty moves that branch off each other, `moves` in all, on the largest board.
Game branching_game(int moves, Random& random);

// A square mesh of about that many nodes, with places, a goal far from the start, and an admissible h.
std::string graph_text(int nodes, Random& random);

// A fifth of its cells are walls, but none on the border.
std::string map_text(int side, Random& random);

// A file that is past a limit, and the command that must refuse it. "FILE" stands for its name.
struct Excess {
    std::string name;
    std::vector<std::string> command;
    std::string (*text)();
    std::string message;
};

std::vector<Excess> excesses();

}  // namespace caro::testing
