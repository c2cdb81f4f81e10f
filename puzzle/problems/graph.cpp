#include "puzzle/problems/graph.hpp"

#include <cmath>
#include <numeric>

#include "puzzle/problems/any_problem.hpp"
#include "puzzle/search/solver.hpp"

namespace caro::puzzle {

int GraphDescription::find(std::string_view name) const {
    if (const auto exact = std::ranges::find(nodes, name, &Node::name); exact != nodes.end()) {
        return static_cast<int>(exact - nodes.begin());
    }
    const auto alike = [lower = to_lower(name)](const Node& node) { return to_lower(node.name) == lower; };
    if (std::ranges::count_if(nodes, alike) != 1) {
        throw InputError("there is no node \"{}\"", excerpt(name));
    }
    return static_cast<int>(std::ranges::find_if(nodes, alike) - nodes.begin());
}

void GraphDescription::remove_node(int node) {
    nodes.erase(nodes.begin() + node);
    std::erase_if(edges, [node](const Edge& edge) { return edge.from == node || edge.to == node; });
    const auto renumbered = [node](int other) { return other > node ? other - 1 : other; };
    for (Edge& edge : edges) {
        edge.from = renumbered(edge.from);
        edge.to = renumbered(edge.to);
    }
    start = start && start != node ? std::optional{renumbered(*start)} : std::nullopt;
}

Graph::Graph(GraphDescription description)
    : description_{std::move(description)}, first_arc_(description_.nodes.size() + 1) {
    if (!description_.start) {
        throw InputError("the graph has no start");
    }
    double largest = 1;
    for (const GraphDescription::Node& node : description_.nodes) {
        largest = std::max(largest, node.h);
    }
    for (const GraphDescription::Edge& edge : description_.edges) {
        largest = std::max(largest, edge.cost);
        ++first_arc_[edge.from];
        first_arc_[edge.to] += edge.two_way && edge.from != edge.to ? 1 : 0;
    }
    // As many decimals as leave room to add up millions of the largest cost.
    while (10 * largest * static_cast<double>(unit_) <= GraphDescription::largest_number) {
        unit_ *= 10;
    }
    const auto in_units = [this](double number) { return std::llround(number * static_cast<double>(unit_)); };
    for (const GraphDescription::Node& node : description_.nodes) {
        h_.push_back(in_units(node.h));
    }
    std::partial_sum(first_arc_.begin(), first_arc_.end(), first_arc_.begin());
    arcs_.resize(first_arc_.back());
    for (const GraphDescription::Edge& edge : description_.edges | std::views::reverse) {
        arcs_[--first_arc_[edge.from]] = {edge.to, in_units(edge.cost)};
        if (edge.two_way && edge.from != edge.to) {
            arcs_[--first_arc_[edge.to]] = {edge.from, in_units(edge.cost)};
        }
    }
}

Outcome solve(const Graph& graph, const Options& options, const Control& control, Recording* recording) {
    return solve_once(graph, options, control, recording);
}

}  // namespace caro::puzzle
