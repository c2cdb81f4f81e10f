#pragma once

#include "game/session/lab_run.hpp"
#include "game/ui/tree_view.hpp"

namespace caro::ui {

// Draws the search tree as it stands at the run's beat: each state, its g + h = f, its place in the visiting
// order, and a mark on repeats.
TreeView::Painter search_tree_painter(const LabRun& run);

}  // namespace caro::ui
