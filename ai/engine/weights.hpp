#pragma once

#include "ai/engine/threats.hpp"

namespace caro::engine {

// What an empty cell with given shapes is worth to the side that could make them.
struct CellWeights {
    int on_move;  // evaluation, when that side is to move
    int waiting;  // evaluation, when it is not
    int attack;   // move order: for that side to play there
    int defend;   // move order: for the other side to
};

CellWeights weigh(const Shapes& shapes);

}  // namespace caro::engine
