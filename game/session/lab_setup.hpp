#pragma once

#include <span>

#include "puzzle/problems/any_problem.hpp"

namespace caro {

// In the order of puzzle::AnyProblem.
enum class LabProblem : std::uint8_t { tiles, queens, graph, grid };

// Everything that the user has set in the Search lab. Each problem keeps its state while another is shown.
struct LabSetup {
    static constexpr int most_queens_drawn = 32;

    LabProblem problem = LabProblem::tiles;

    puzzle::TileBoard tiles;
    puzzle::TileBoard tiles_goal;
    puzzle::TileHeuristic heuristic = puzzle::TileHeuristic::misplaced;
    puzzle::Rows queens;
    puzzle::GraphDescription graph;
    puzzle::Grid grid;

    // Smaller than the command line's: the window should answer soon, and stay light.
    puzzle::Options options{.memory = 8, .d0 = 2, .max_mebibytes = 64};

    // "Expand to level N": nodes that deep are drawn but not expanded.
    std::optional<int> level;

    // With the first example of each problem.
    static LabSetup usual();
};

struct LabExample {
    const char* name;
    LabProblem problem;
    void (*apply)(LabSetup&);
};

std::span<const LabExample> lab_examples();

// A map with about `percent` of its cells walls, to be crossed from corner to corner.
puzzle::Grid random_grid(int width, int height, int percent, Random& random);

// Sets the graph of a file or of an example, giving places to nodes that have none.
void use_graph(LabSetup& setup, puzzle::GraphDescription graph);

// Sets a map, with its first and last free cells for ends. Throws InputError if it has none.
void use_map(LabSetup& setup, puzzle::GridMap map);

}  // namespace caro
