#pragma once

#include <vector>

#include "ai/engine/weights.hpp"
#include "ai/training/self_play.hpp"

namespace caro::training {

// One position as the tables see it, with what the search made of it.
struct Sample {
    // An empty cell's combinations.
    struct Square {
        std::uint16_t mover;
        std::uint16_t waiter;
    };

    engine::Family mover;
    engine::Family waiter;
    std::vector<Square> squares;  // the moves that the search would list come first, the best at the front
    int move_count;               // 0 if the position teaches nothing about move order
    float win_chance;
};

// The positions of a game in which the evaluation would be asked.
std::vector<Sample> samples_of(ScoredGame scored);

}  // namespace caro::training
