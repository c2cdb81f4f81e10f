#pragma once

#include "ai/engine/position.hpp"
#include "ai/training/scored_game.hpp"

namespace caro::training {

// A position as the network sees it, and what it should say.
struct Lesson {
    struct ActiveCell {
        engine::LineCodes mover;
        engine::LineCodes waiter;
        engine::Square square;
    };

    Rules rules;
    Side mover;
    int ply;
    int empty_cells;
    std::vector<ActiveCell> cells;
    engine::Square best;  // no_square if the position teaches nothing about moves
    float win_chance;
    float draw_chance;
};

// The positions of a game in which the evaluation would be asked.
std::vector<Lesson> lessons_of(const ScoredGame& game);

}  // namespace caro::training
