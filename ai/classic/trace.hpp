#pragma once

#include <optional>
#include <vector>

#include "ai/classic/any_game.hpp"

namespace caro::classic {

// A search as an observer heard it. Each node knows the steps at which it was entered and left, so the state
// at any step is looked up, not replayed, and stepping back costs no more than stepping on.
class Trace {
public:
    using NodeId = int;
    static constexpr NodeId root = 0;
    static constexpr int never = std::numeric_limits<int>::max();

    enum class Kind : std::uint8_t { inner, leaf, recalled, pruned };

    // Nodes are stored parents first, so a subtree is the range from its root to `end`.
    struct Node {
        NodeId parent = root;
        NodeId end = 0;
        int entered = never;   // for a pruned node, the step that cut it off
        int returned = never;  // the step that backs its value up
        Score value = 0;       // a pruned node has one only if it is a leaf of a typed tree
        Window given;
        Score parent_best = 0;  // the parent's value and window once this node has returned
        Window parent_window;
        Move move = no_move;
        std::int16_t stands_for = 1;  // a long row of pruned moves is one node
        std::uint8_t ply = 0;
        Kind kind = Kind::inner;
    };

    enum class Event : std::uint8_t { enter, back_up, cutoff, finish };

    struct Step {
        NodeId node;  // the one entered, the child that returns, or the one that is cut short
        Event event;
    };

    struct State {
        std::optional<Score> value;  // the best so far
        Window window;
    };

    // Records up to ExplicitTree::most_nodes nodes; of `cached`, the last iteration.
    Trace(AnyGame game, Algorithm algorithm, int depth, const std::stop_token& stop = {});

    const AnyGame& game() const { return game_; }
    const Measurement& measured() const { return measured_; }
    bool has_windows() const { return measured_.algorithm != Algorithm::minimax; }

    int node_count() const { return static_cast<int>(nodes_.size()); }
    const Node& node(NodeId id) const { return nodes_[id]; }
    const std::vector<Step>& steps() const { return steps_; }

    std::vector<NodeId> children(NodeId id) const;
    std::vector<Move> moves_to(NodeId id) const;
    Role role(NodeId id) const { return nodes_[id].ply % 2 == 0 ? root_role_ : other(root_role_); }
    bool is_within(NodeId id, NodeId ancestor) const { return id >= ancestor && id < nodes_[ancestor].end; }

    // Where the search stands after a step.
    NodeId current(int step) const;
    State state(NodeId id, int step) const;

private:
    template <class G>
    class Recorder;

    AnyGame game_;
    Role root_role_ = Role::max;
    Measurement measured_{};
    std::vector<Node> nodes_;
    std::vector<Step> steps_;
};

}  // namespace caro::classic
