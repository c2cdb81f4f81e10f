#pragma once

#include <optional>
#include <string>
#include <vector>

#include "puzzle/search/problem.hpp"

namespace caro::puzzle {

// A graph as its file gives it and as the editor changes it.
struct GraphDescription {
    static constexpr double largest_number = 1e12;

    struct Node {
        std::string name;
        double h = 0;
        std::optional<std::pair<double, double>> place;  // x to the right, y up
        bool goal = false;

        bool operator==(const Node&) const = default;
    };

    struct Edge {
        int from;
        int to;
        double cost = 1;
        bool two_way = true;

        bool operator==(const Edge&) const = default;
    };

    std::vector<Node> nodes;
    std::vector<Edge> edges;
    std::optional<int> start;

    bool operator==(const GraphDescription&) const = default;

    // By its exact name or, failing that, by the one name that differs only in case. Throws InputError.
    int find(std::string_view name) const;
    void remove_node(int node);
};

// A node's successors come in the order of the edges.
class Graph {
public:
    using State = int;

    // Throws InputError if there is no start.
    explicit Graph(GraphDescription description);

    const GraphDescription& description() const { return description_; }

    State start() const { return *description_.start; }
    bool is_goal(State node) const { return description_.nodes[node].goal; }
    Cost h(State node) const { return h_[node]; }
    Cost unit() const { return unit_; }
    static bool is_plainly_unsolvable() { return false; }

    bool any_successor(State node, auto&& visit) const {
        for (std::size_t arc = first_arc_[node]; arc < first_arc_[node + 1]; ++arc) {
            if (visit(arcs_[arc].to, arcs_[arc].cost)) {
                return true;
            }
        }
        return false;
    }

    std::size_t state_count() const { return h_.size(); }
    static std::size_t number(State node) { return node; }

    static void encode(State node, std::vector<int>& numbers) { numbers.push_back(node); }
    std::string name(Code code) const { return description_.nodes[code[0]].name; }

private:
    struct Arc {
        int to;
        Cost cost;
    };

    GraphDescription description_;
    Cost unit_ = 1;
    std::vector<Cost> h_;
    std::vector<std::size_t> first_arc_;
    std::vector<Arc> arcs_;
};

static_assert(Problem<Graph> && Numbered<Graph>);

}  // namespace caro::puzzle
