#pragma once

#include <vector>

#include "ai/classic/evaluation.hpp"
#include "board/board.hpp"

namespace caro::classic {

// One term of h1 or h2, to show a student.
struct ScoredRun {
    Cell first;
    Cell last;
    int length;
    int open_ends;
    Score worth;
};

// The runs of `side` that its value counts. Their worths add up to it.
std::vector<ScoredRun> scored_runs(const Board& board, Side side, const Settings& settings);

}  // namespace caro::classic
