#pragma once

#include <vector>

#include "common/random.hpp"
#include "puzzle/problems/graph.hpp"

namespace caro::puzzle {

// Where a graph's heuristic fails. Figures are in the user's units.
struct HeuristicFaults {
    struct Overestimate {
        int node;
        double true_cost;
    };
    struct Inconsistency {  // h(from) > cost + h(to)
        int from;
        int to;
        double cost;
    };

    std::vector<Overestimate> overestimates;
    std::vector<Inconsistency> inconsistencies;
};

HeuristicFaults check_heuristic(const Graph& graph);

// Gives each node that has no place one, in rows by its distance in edges from the start.
void place_nodes(GraphDescription& graph);

// A small connected graph for an exercise, with an admissible h.
GraphDescription random_graph(Random& random);

}  // namespace caro::puzzle
