#pragma once

#include "common/message.hpp"
#include "puzzle/problems/any_problem.hpp"

// What the window and the command line both say about a single-agent search.
namespace caro {

Message title(puzzle::Algorithm algorithm);
Message explanation(puzzle::Algorithm algorithm);
Message title(puzzle::TileHeuristic heuristic);
Message explanation(puzzle::TileHeuristic heuristic);

// "solved", "stuck", "no solution" or "limit: memory".
Message status_text(const puzzle::Outcome& outcome);

// The same as a sentence, with the cost or the cause.
Message conclusion(const puzzle::AnyProblem& problem, const puzzle::Outcome& outcome);

// One sentence on a beat of a recording.
Message narrate(const puzzle::AnyProblem& problem, const puzzle::Recording& recording, int beat);

// A g, an h or an f, with no more decimals than it needs.
std::string figure_text(double figure);
std::string figure_text(const puzzle::AnyProblem& problem, puzzle::Cost cost);

}  // namespace caro
