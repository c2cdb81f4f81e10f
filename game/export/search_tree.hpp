#pragma once

#include <string>

#include "game/export/tree_layout.hpp"
#include "puzzle/problems/any_problem.hpp"

namespace caro {

// A recording seen as a tree. A search that starts over, as IDA* does, has one for each iteration.
class SearchTree {
public:
    static constexpr int most_exported_nodes = 3'000;

    explicit SearchTree(const puzzle::Recording& recording);

    int root_at(int beat) const;

    // The nodes below `root` that were made by `beat`.
    TreeLayout layout(int root, int beat) const;

    // The tree at a beat, with the visiting order, g, h and f, and repeats marked.
    // Each throws InputError for more than most_exported_nodes.
    std::string to_svg(const puzzle::AnyProblem& problem, int beat) const;
    std::string to_dot(const puzzle::AnyProblem& problem, int beat) const;

private:
    TreeLayout exported_layout(int beat) const;
    std::vector<std::string> label(const puzzle::AnyProblem& problem, int node, int beat) const;

    const puzzle::Recording& recording_;
    std::vector<int> roots_;
    std::vector<int> first_child_;
    std::vector<int> next_sibling_;
};

}  // namespace caro
