#pragma once

#include "game/session/playback.hpp"
#include "game/ui/input.hpp"

namespace caro::ui {

// One row of controls that step, play and scrub through a recording. The arrows, PageUp and PageDown, Home,
// End and Space do the same.
void draw_transport(Playback& playback, Input& input);

}  // namespace caro::ui
