#pragma once

#include "puzzle/problems/queens.hpp"
#include "puzzle/search/recording.hpp"

namespace caro::puzzle {

// Moves a queen in conflict, drawn at random, to its least attacked row, until none is in conflict. Each move
// takes time linear in n. Past Queens::largest_with_successors, the path holds only the last state.
Outcome min_conflicts(const Queens& queens, const Options& options, const Control& control,
                      Recording* recording);

}  // namespace caro::puzzle
