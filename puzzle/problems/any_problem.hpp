#pragma once

#include <variant>

#include "puzzle/problems/graph.hpp"
#include "puzzle/problems/grid.hpp"
#include "puzzle/problems/queens.hpp"
#include "puzzle/problems/tiles.hpp"
#include "puzzle/search/recording.hpp"

// The way in for callers. The searches are compiled once for each problem, in that problem's own file.
namespace caro::puzzle {

using AnyProblem = std::variant<Tiles, Queens, Graph, Grid>;

// Each throws InputError for an algorithm that makes no sense on the problem.
Outcome solve(const Tiles& tiles, const Options& options, const Control& control = {},
              Recording* recording = nullptr);
Outcome solve(const Queens& queens, const Options& options, const Control& control = {},
              Recording* recording = nullptr);
Outcome solve(const Graph& graph, const Options& options, const Control& control = {},
              Recording* recording = nullptr);
Outcome solve(const Grid& grid, const Options& options, const Control& control = {},
              Recording* recording = nullptr);
Outcome solve(const AnyProblem& problem, const Options& options, const Control& control = {},
              Recording* recording = nullptr);

bool suits(Algorithm algorithm, const AnyProblem& problem);

// The fastest that is sure of the cheapest way; for queens, of any solution.
Algorithm usual_algorithm(const AnyProblem& problem);

std::string state_name(const AnyProblem& problem, Code state);

// Empty where no state is named as the goal, as for queens.
std::string goal_name(const AnyProblem& problem);

// A g, an h or an f in the user's units.
double figure(const AnyProblem& problem, Cost cost);

}  // namespace caro::puzzle
