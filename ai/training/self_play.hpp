#pragma once

#include <string>
#include <vector>

#include "board/game.hpp"

namespace caro::training {

// A game of the engine against itself. The last moves have a score each; those before them are the opening.
struct ScoredGame {
    Game game;
    std::vector<int> scores;  // for the side that moved
};

// The same seed gives the same game, so work splits over machines by seed.
ScoredGame play_against_itself(Rules rules, Size size, std::uint64_t nodes_per_move, std::uint64_t seed);

// One line: "caro 15x15 h8i9j10 -35 41".
std::string to_line(const ScoredGame& scored);

// Throws InputError.
ScoredGame parse_scored_game(std::string_view line);

}  // namespace caro::training
