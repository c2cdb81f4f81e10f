#pragma once

#include "game/export/bar_chart.hpp"
#include "game/export/chart.hpp"
#include "game/ui/layout.hpp"

namespace caro::ui {

// The window's colour for an ink.
ImU32 colour_of(Ink ink);

void draw_chart(Box box, const LineChart& chart);

// As an item of the current region, at its full height.
void draw_chart(const BarChart& chart);

}  // namespace caro::ui
