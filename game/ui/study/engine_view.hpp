#pragma once

#include "game/ui/board_page.hpp"

// What the analysis board shows of the engine's opinion.
namespace caro::ui {

// X's share from the bottom, O's from the top, and the chance of a draw between them.
void draw_chance_bar(Box box, const Game& game, const std::optional<Thought>& thought);

void draw_chances_on_cells(const BoardView& view, const Thought& thought);
void draw_threats(const BoardView& view, std::span<const ThreatMark> threats);

struct LinePointer {
    std::optional<std::size_t> hovered;
    std::optional<Cell> clicked;
};

// The switch, the choice of engine and the best lines.
float engine_panel_height(const Analyst& analyst);
LinePointer draw_engine_panel(Context& context, const Game& game);

}  // namespace caro::ui
