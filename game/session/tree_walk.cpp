#include "game/session/tree_walk.hpp"

namespace caro {
namespace {

constexpr int largest_small_tree = 200;

}  // namespace

TreeWalk::TreeWalk(std::shared_ptr<const classic::Trace> trace)
    : trace_{std::move(trace)}, all_open_{trace_->node_count() <= largest_small_tree} {
    playback.reset(static_cast<int>(trace_->steps().size()) - 1);
}

void TreeWalk::open_all(bool open) {
    all_open_ = open;
    folded_by_user_.clear();
    laid_out_for_.reset();
}

void TreeWalk::fold_or_unfold(NodeId id) {
    folded_by_user_[id] = !is_folded(id);
    laid_out_for_.reset();
}

bool TreeWalk::is_folded(NodeId id) const {
    if (trace_->node(id).end == id + 1) {
        return false;
    }
    const auto chosen = folded_by_user_.find(id);
    return chosen != folded_by_user_.end() ? chosen->second : !all_open_ && !trace_->is_within(current(), id);
}

const TreeLayout& TreeWalk::layout() {
    if (const NodeId anchor = all_open_ ? classic::Trace::root : current(); laid_out_for_ != anchor) {
        laid_out_for_ = anchor;
        layout_ = {classic::Trace::root, [this](NodeId id, std::vector<NodeId>& children) {
                       if (!is_folded(id)) {
                           std::ranges::copy(trace_->children(id), std::back_inserter(children));
                       }
                   }};
    }
    return layout_;
}

bool TreeWalk::suits_practice() const {
    return std::holds_alternative<classic::ExplicitTree>(trace_->game()) &&
           trace_->node_count() <= largest_small_tree;
}

}  // namespace caro
