#include "game/ui/study/position_editor.hpp"

namespace caro::ui {

bool PositionEditor::draw(Context& context, Box area) {
    BoardPage page{area, draft_.board.size(), px(360)};
    const Game empty{{}, draft_.board.size()};
    const std::optional<Side> stone =
        brush_ == Brush::eraser ? std::nullopt : std::optional{static_cast<Side>(brush_)};
    if (const std::optional<Cell> cell = pointer_.update(page.view, empty, context.input)) {
        draft_.paint(*cell, stone);
    }
    if (const std::optional<Cell> cell = page.view.hovered_cell();
        cell && ImGui::IsMouseClicked(ImGuiMouseButton_Right)) {
        draft_.paint(*cell, opponent(stone.value_or(Side::x)));
    }
    page.view.draw_grid();
    for (const Cell cell : draft_.board.cells()) {
        if (const std::optional<Side> side = draft_.board.at(cell)) {
            page.view.draw_stone(cell, *side);
        }
    }
    pointer_.draw(page.view, empty, false);

    bool open = true;
    region("actions", page.panel.cut_bottom(px(control_height), px(gap::small)), [&] {
        const float half = shared_width(2);
        open = !button(tr("Cancel"), {.width = half});
        ImGui::SameLine();
        if (button(tr("Done"), {.icon = icon::check, .emphasis = Emphasis::primary, .width = half})) {
            open = !context.analysis.set_up(draft_);
        }
    });
    card("choices", page.panel, [this] { draw_choices(); });
    return open;
}

void PositionEditor::draw_choices() {
    label(tr("Set up a position"), Font::heading);
    segmented(brush_, {"X", "O", tr("Eraser")});
    caption(tr("The right button places the other side's stone."));
    segmented(draft_.to_move, {tr("{} to move", "X"), tr("{} to move", "O")});
    if (button(tr("Clear the board"), {.icon = icon::close, .width = shared_width(1)})) {
        draft_.board = Board{draft_.board.size()};
    }
    section(tr("Rule"));
    std::vector<MenuEntry> rules;
    for (const Variant variant : variant_names.values()) {
        rules.push_back({tr(title(variant)), tr(explanation(variant))});
    }
    const int current = static_cast<int>(draft_.rules.variant);
    if (const int chosen = menu(rules[current].title, rules, {.width = shared_width(1)}, current);
        chosen >= 0) {
        draft_.rules.variant = static_cast<Variant>(chosen);
    }
    draw_edge_choice(draft_.rules);
    Size size = draft_.board.size();
    draw_size_choice(size);
    if (size != draft_.board.size()) {
        draft_.resize(size);
    }
}

}  // namespace caro::ui
