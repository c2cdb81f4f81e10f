#include "puzzle/problems/graph_analysis.hpp"

#include <cmath>
#include <map>

#include "puzzle/search/frontier.hpp"

namespace caro::puzzle {
namespace {

using Reached = FrontierNode<int>;

// Every node that the start leads to.
template <Priority Order, Shorter OnShorter>
std::vector<Reached> explore(GraphDescription description) {
    for (GraphDescription::Node& node : description.nodes) {
        node.goal = false;
    }
    const Graph graph{std::move(description)};
    const Options unlimited{.max_nodes = std::numeric_limits<std::uint64_t>::max()};
    const Control control;
    NullObserver nobody;
    Context<Graph, NullObserver> context{graph, unlimited, nobody};
    context.meter.start(unlimited, control, 1);
    Frontier<Graph, NullObserver, Order, OnShorter> frontier{context};
    frontier.begin(context.begin());
    frontier.run();
    return frontier.nodes();
}

// A uniform-cost search backwards, from one extra node that leads to all the goals. In the graph's units.
std::vector<Cost> costs_to_goal(GraphDescription graph) {
    const auto count = static_cast<int>(graph.nodes.size());
    for (GraphDescription::Edge& edge : graph.edges) {
        std::swap(edge.from, edge.to);
    }
    for (int node = 0; node < count; ++node) {
        if (graph.nodes[node].goal) {
            graph.edges.push_back({count, node, 0, false});
        }
    }
    graph.nodes.emplace_back();
    graph.start = count;
    std::vector<Cost> costs(count + 1, unreachable);
    for (const Reached& node : explore<Priority::g, Shorter::reopen>(std::move(graph))) {
        costs[node.state] = node.g;
    }
    return costs;
}

}  // namespace

HeuristicFaults check_heuristic(const Graph& graph) {
    const auto in_users_units = [&](Cost cost) {
        return static_cast<double>(cost) / static_cast<double>(graph.unit());
    };
    const std::vector<Cost> true_costs = costs_to_goal(graph.description());
    HeuristicFaults faults;
    for (int node = 0; node < static_cast<int>(graph.state_count()); ++node) {
        if (graph.h(node) > true_costs[node]) {
            faults.overestimates.push_back({node, in_users_units(true_costs[node])});
        }
        graph.any_successor(node, [&](int next, Cost cost) {
            if (graph.h(node) > cost + graph.h(next)) {
                faults.inconsistencies.push_back({node, next, in_users_units(cost)});
            }
            return false;
        });
    }
    return faults;
}

void place_nodes(GraphDescription& graph) {
    if (std::ranges::all_of(graph.nodes, [](const auto& node) { return node.place.has_value(); })) {
        return;
    }
    GraphDescription rooted = graph;
    rooted.start = graph.start.value_or(0);
    std::map<int, std::vector<int>> rows;
    std::vector<bool> seen(graph.nodes.size());
    for (const Reached& node : explore<Priority::age, Shorter::ignore>(std::move(rooted))) {
        rows[node.depth].push_back(node.state);
        seen[node.state] = true;
    }
    const int last_row = static_cast<int>(rows.size());
    for (int node = 0; node < std::ssize(graph.nodes); ++node) {
        if (!seen[node]) {
            rows[last_row].push_back(node);
        }
    }
    for (const auto& [depth, row] : rows) {
        const auto middle = static_cast<double>(row.size() - 1) / 2;
        for (double column = -middle; const int node : row) {
            // A row is bowed, so that an edge along it passes clear of the nodes between.
            const double bow = middle > 0.5 ? 30 * (1 - column * column / (middle * middle)) : 0;
            graph.nodes[node].place = graph.nodes[node].place.value_or(
                std::pair{std::round(140 * column), std::round(-110 * depth - bow)});
            column += 1;
        }
    }
}

GraphDescription random_graph(Random& random) {
    constexpr int side = 3;
    GraphDescription graph{.start = 0};
    for (int node = 0; node < side * side; ++node) {
        const int column = node % side;
        const int row = node / side;
        graph.nodes.push_back(
            {std::string(1, static_cast<char>('A' + node)), 0,
             std::pair{160 * column + random.between(-20, 20), -130 * row + random.between(-20, 20)},
             node == side * side - 1});
        // At least one edge up or to the left, so that it is connected.
        const bool up = row > 0 && (column == 0 || random.percent(65));
        const bool left = column > 0 && (!up || random.percent(60));
        const bool across = row > 0 && column > 0 && random.percent(30);
        for (const auto& [joined, offset] : {std::pair{up, side}, {left, 1}, {across, side + 1}}) {
            if (joined) {
                graph.edges.push_back({node - offset, node, static_cast<double>(random.between(1, 9))});
            }
        }
    }
    const std::vector<Cost> costs = costs_to_goal(graph);
    const Cost unit = Graph{graph}.unit();
    for (int node = 0; node + 1 < side * side; ++node) {
        graph.nodes[node].h =
            static_cast<double>(std::max<Cost>(1, costs[node] / unit * random.between(40, 100) / 100));
    }
    return graph;
}

}  // namespace caro::puzzle
