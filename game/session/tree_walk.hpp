#pragma once

#include <map>
#include <memory>

#include "game/export/tree_layout.hpp"
#include "game/session/playback.hpp"
#include "game/session/practice.hpp"

namespace caro {

// A recorded search being looked through: the step, what is folded, and what is selected.
class TreeWalk {
public:
    using NodeId = classic::Trace::NodeId;

    explicit TreeWalk(std::shared_ptr<const classic::Trace> trace);

    const classic::Trace& trace() const { return *trace_; }
    NodeId current() const { return trace_->current(playback.step()); }

    // A small tree is open throughout. A large one opens only along the way to the current node, unless the
    // user unfolds it.
    bool all_open() const { return all_open_; }
    void open_all(bool open);
    void fold_or_unfold(NodeId id);
    bool is_folded(NodeId id) const;
    const TreeLayout& layout();

    // Only a small typed tree: there, a pruned leaf does not give itself away by having no value.
    bool suits_practice() const;

    Playback playback;
    std::optional<NodeId> selected;
    std::optional<Practice> practice;

private:
    std::shared_ptr<const classic::Trace> trace_;
    bool all_open_;
    std::map<NodeId, bool> folded_by_user_;
    TreeLayout layout_;
    std::optional<NodeId> laid_out_for_;
};

}  // namespace caro
