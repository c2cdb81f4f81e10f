#pragma once

#include "game/export/chart.hpp"
#include "game/ui/layout.hpp"

namespace caro::ui {

// The window's colour for an ink.
ImU32 colour_of(Ink ink);

void draw_chart(Box box, const LineChart& chart);

}  // namespace caro::ui
