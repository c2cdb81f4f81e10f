#include "ai/classic/trace.hpp"

#include "ai/classic/ladder.hpp"

namespace caro::classic {

template <class G>
class Trace::Recorder {
public:
    Recorder(Trace& trace, const G& game) : nodes_{trace.nodes_}, steps_{trace.steps_}, game_{game} {}

    void try_move(Move move) { move_ = move; }

    void enter(Level level, Window window) {
        if (level.ply == 0) {
            nodes_.clear();
            steps_.clear();
            here_ = root;
        } else if (nodes_.size() >= ExplicitTree::most_nodes) {
            throw OutOfBudget{};
        }
        here_ = add({.parent = here_,
                     .entered = next_step(),
                     .given = window,
                     .move = level.ply == 0 ? no_move : move_,
                     .ply = static_cast<std::uint8_t>(level.ply)});
        steps_.push_back({here_, Event::enter});
    }

    void leaf(Score value) { settle(Kind::leaf, value); }
    void recalled(Score value) { settle(Kind::recalled, value); }

    void back_up(Score best, Window window) {
        Node& child = nodes_[here_];
        child.returned = next_step();
        child.end = static_cast<NodeId>(nodes_.size());
        child.parent_best = best;
        child.parent_window = window;
        steps_.push_back({here_, Event::back_up});
        here_ = child.parent;
        nodes_[here_].value = best;
    }

    void cutoff(std::span<const Move> skipped) {
        if constexpr (std::same_as<G, ExplicitTree>) {
            ExplicitTree tree = game_;
            tree.undo(move_);  // the search has not yet taken back the move that caused the cut-off
            add_pruned_subtrees(tree, here_, skipped);
        } else {
            constexpr std::size_t longest_row = 8;
            const bool as_one = skipped.size() > longest_row;
            for (const Move move : as_one ? skipped.first(1) : skipped) {
                nodes_[add_pruned(here_, move)].stands_for =
                    static_cast<std::int16_t>(as_one ? skipped.size() : 1);
            }
        }
        steps_.push_back({here_, Event::cutoff});
    }

    // Closes the nodes still open: the root alone, unless the search was cut short.
    void finish() {
        for (; here_ != root; here_ = nodes_[here_].parent) {
            nodes_[here_].end = static_cast<NodeId>(nodes_.size());
        }
        nodes_[root].end = static_cast<NodeId>(nodes_.size());
        steps_.push_back({root, Event::finish});
    }

private:
    int next_step() const { return static_cast<int>(steps_.size()); }

    NodeId add(const Node& node) {
        nodes_.push_back(node);
        nodes_.back().end = static_cast<NodeId>(nodes_.size());
        return nodes_.back().end - 1;
    }

    void settle(Kind kind, Score value) {
        nodes_[here_].kind = kind;
        nodes_[here_].value = value;
    }

    NodeId add_pruned(NodeId parent, Move move) {
        return add({.parent = parent,
                    .entered = next_step(),
                    .move = move,
                    .ply = static_cast<std::uint8_t>(nodes_[parent].ply + 1),
                    .kind = Kind::pruned});
    }

    void add_pruned_subtrees(ExplicitTree& tree, NodeId parent, std::span<const Move> moves) {
        for (const Move move : moves) {
            const ScopedMove trial{tree, move};
            const NodeId id = add_pruned(parent, move);
            nodes_[id].value = tree.evaluate();
            add_pruned_subtrees(tree, id, tree.moves());
            nodes_[id].end = static_cast<NodeId>(nodes_.size());
        }
    }

    std::vector<Node>& nodes_;
    std::vector<Step>& steps_;
    const G& game_;
    NodeId here_ = root;
    Move move_ = no_move;
};

Trace::Trace(AnyGame game, Algorithm algorithm, int depth, const std::stop_token& stop)
    : game_{std::move(game)}, nodes_(1) {
    require_ongoing(game_);
    std::visit(
        [&]<class G>(G& chosen) {
            root_role_ = chosen.root_role();
            Recorder<G> recorder{*this, chosen};
            measured_ = run(chosen, algorithm, depth, {.stop = stop}, recorder);
            recorder.finish();
        },
        game_);
}

std::vector<Trace::NodeId> Trace::children(NodeId id) const {
    std::vector<NodeId> children;
    for (NodeId child = id + 1; child < nodes_[id].end; child = nodes_[child].end) {
        children.push_back(child);
    }
    return children;
}

std::vector<Move> Trace::moves_to(NodeId id) const {
    std::vector<Move> moves(nodes_[id].ply);
    for (; id != root; id = nodes_[id].parent) {
        moves[nodes_[id].ply - 1] = nodes_[id].move;
    }
    return moves;
}

Trace::NodeId Trace::current(int step) const {
    const auto [id, event] = steps_[step];
    return event == Event::back_up ? nodes_[id].parent : id;
}

Trace::State Trace::state(NodeId id, int step) const {
    const Node& node = nodes_[id];
    State state{std::nullopt, node.given};
    if (node.entered <= step && (node.kind == Kind::leaf || node.kind == Kind::recalled)) {
        state.value = node.value;
    }
    for (NodeId child = id + 1; child < node.end && nodes_[child].returned <= step;
         child = nodes_[child].end) {
        state = {nodes_[child].parent_best, nodes_[child].parent_window};
    }
    return state;
}

}  // namespace caro::classic
