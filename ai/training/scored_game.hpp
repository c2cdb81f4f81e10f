#pragma once

#include <string>
#include <vector>

#include "board/game.hpp"

namespace caro::training {

// A game of the engine against itself, with what the search said of each position.
struct ScoredGame {
    struct Turn {
        Cell played;
        std::optional<int> score;  // for the mover; none in the opening
        Cell best;                 // differs from `played` where the game was made to stray

        bool operator==(const Turn&) const = default;
    };

    Game replayed() const;
    bool operator==(const ScoredGame&) const = default;

    Rules rules;
    Size size;
    std::vector<Turn> turns;
};

// A file is any number of these records, so files can be joined or added to. All numbers are little-endian:
// "CG", the version, the rule, the width, the height (a byte each after the letters), the number of turns (16
// bits); for each turn the cell played and the best cell, as column and row, and the score (16 bits, −32768
// for none); and the CRC-32 of all that.
std::string to_bytes(const ScoredGame& game);

struct ScoredGames {
    std::vector<ScoredGame> games;
    std::size_t skipped_bytes = 0;  // of records that are damaged, or were cut off as they were written
};

// Throws InputError for records of a later version.
ScoredGames read_scored_games(std::string_view bytes);

}  // namespace caro::training
