#include "puzzle/problems/any_problem.hpp"

#include "puzzle/problems/graph_analysis.hpp"

namespace caro::puzzle {

Outcome solve(const AnyProblem& problem, const Options& options, const Control& control,
              Recording* recording) {
    return std::visit([&](const auto& chosen) { return solve(chosen, options, control, recording); },
                      problem);
}

bool suits(Algorithm algorithm, const AnyProblem& problem) {
    const auto* const queens = std::get_if<Queens>(&problem);
    return algorithm == Algorithm::min_conflicts
               ? queens != nullptr
               : queens == nullptr || queens->size() <= Queens::largest_with_successors;
}

Algorithm usual_algorithm(const AnyProblem& problem) {
    // A* is exact only if h never overestimates, and a graph's h is whatever its file says.
    if (const auto* const graph = std::get_if<Graph>(&problem)) {
        return check_heuristic(*graph).overestimates.empty() ? Algorithm::astar : Algorithm::ucs;
    }
    constexpr std::array by_kind{Algorithm::idastar, Algorithm::min_conflicts, Algorithm::astar,
                                 Algorithm::astar};
    return by_kind[problem.index()];
}

std::string state_name(const AnyProblem& problem, Code state) {
    return std::visit([&](const auto& chosen) { return chosen.name(state); }, problem);
}

std::string goal_name(const AnyProblem& problem) {
    if (const auto* const tiles = std::get_if<Tiles>(&problem)) {
        return tiles->goal_board().text();
    }
    if (const auto* const grid = std::get_if<Grid>(&problem)) {
        return Grid::name(std::array<int, 2>{grid->to.x, grid->to.y});
    }
    std::string names;
    if (const auto* const graph = std::get_if<Graph>(&problem)) {
        for (const GraphDescription::Node& node : graph->description().nodes) {
            names += node.goal ? (names.empty() ? "" : ", ") + node.name : "";
        }
    }
    return names;
}

double figure(const AnyProblem& problem, Cost cost) {
    return static_cast<double>(cost) /
           static_cast<double>(std::visit([](const auto& chosen) { return chosen.unit(); }, problem));
}

}  // namespace caro::puzzle
