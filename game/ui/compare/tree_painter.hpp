#pragma once

#include "game/session/tree_walk.hpp"
#include "game/ui/tree_view.hpp"

namespace caro::ui {

// Draws a game tree as it stands at the walk's step or, in practice, as the student has filled it in.
// MAX's nodes are squares and MIN's circles.
TreeView::Painter game_tree_painter(const TreeWalk& walk, std::optional<TreeWalk::NodeId> mistake);

}  // namespace caro::ui
