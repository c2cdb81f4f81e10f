#pragma once

#include <unordered_map>

#include "ai/engine/network/evaluator.hpp"
#include "ai/engine/transposition_table.hpp"
#include "ai/solver/four_search.hpp"

namespace caro::solver {

// How widely one pass looks. Only the widest can prove that there is no win.
struct Breadth {
    engine::Shape least_shape;  // that an attacking move must make
    int jumps;                  // in the searches for fours
    std::optional<int> logits;  // by which an attacking move may fall short of the likeliest
};

// Depth-first proof-number search for a win by continuous threats.
class ThreatSearch {
public:
    // The moves that win according to `hints`, if there is such a table, are tried first.
    ThreatSearch(Probe& probe, FourSearch& fours, Breadth breadth, const engine::TranspositionTable* hints);

    // The winning line for the side to move; empty if none was found.
    std::vector<Square> find(int moves);

private:
    // Estimates of the work it would take to prove that the side to move wins, and that it does not. For
    // the defender, to hold is to win.
    struct Cost {
        std::uint32_t win;
        std::uint32_t loss;
    };

    using NodeId = std::int32_t;
    static constexpr NodeId unvisited = -1;

    struct Edge {
        Cost guess;  // of the position that it leads to, until that is visited
        NodeId node;
        Square move;
        std::int16_t length;  // the attacker's moves, if fours win from there
    };

    struct Node {
        Cost cost;
        std::int32_t first_edge;
        std::int16_t edge_count;
        std::int16_t length;  // the attacker's moves, once it is known to win
    };

    void search(NodeId id, int moves, Cost limit);
    NodeId visit(int moves);
    int add_threats(int moves);
    std::optional<Cost> guess_after_threat(int moves);
    void add_defences(int moves);
    SquareList attacking_candidates();
    void drop_unlikely(SquareList& moves, int logits);
    void favour_hinted_moves(std::span<Edge> edges) const;

    Cost cost_of(const Edge& edge) const {
        return edge.node == unvisited ? edge.guess : nodes_[edge.node].cost;
    }
    int length_of(const Edge& edge) const {
        return edge.node == unvisited ? edge.length : nodes_[edge.node].length;
    }
    std::span<Edge> edges_of(NodeId id) {
        return std::span{edges_}.subspan(nodes_[id].first_edge, nodes_[id].edge_count);
    }
    bool attacking() const { return position_.to_move() == attacker_; }
    const Edge* edge_of_proof(NodeId id);
    std::vector<Square> line_from(NodeId id);

    Probe& probe_;
    engine::Position& position_;
    FourSearch& fours_;
    engine::Evaluator evaluator_;
    Breadth breadth_;
    const engine::TranspositionTable* hints_;
    Side attacker_;
    std::vector<Node> nodes_;
    std::vector<Edge> edges_;
    std::unordered_map<std::uint64_t, NodeId> visited_;
};

}  // namespace caro::solver
