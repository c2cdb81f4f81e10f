#include "game/ui/study/engine_view.hpp"

#include "game/text/figures.hpp"

namespace caro::ui {
namespace {

constexpr float line_height = 26;

std::string short_outlook(const Variation& variation) {
    if (const std::optional<int> plies = variation.plies_to_end) {
        return *plies > 0 ? tr("W{}", (*plies + 1) / 2) : tr("L{}", -*plies / 2);
    }
    return variation.scored ? decimal(100 * variation.win_chance, 0) : "1";
}

std::string status_text(const Analyst& analyst, const Game& game, bool focused) {
    if (game.over()) {
        return tr(standing(game));
    }
    if (!analyst.choice().on) {
        return tr("The engine is off.");
    }
    if (!focused) {
        return tr("Resting while you are away.");
    }
    return analyst.thought() ? excerpt(tr(effort(*analyst.thought())), 48) : tr("Thinking");
}

}  // namespace

void draw_chance_bar(Box box, const Game& game, const std::optional<Thought>& thought) {
    canvas().AddRectFilled(box.min, box.max, theme().stones_on_lines ? theme().paper : theme().border, px(5));
    PerSide<double> wins{};
    if (game.over() && game.result()->winner) {
        wins[*game.result()->winner] = 1;
    } else if (thought && thought->best().scored) {
        const Variation& best = thought->best();
        wins[game.to_move()] = best.win_chance - best.draw_chance / 2;
        wins[opponent(game.to_move())] = 1 - best.win_chance - best.draw_chance / 2;
    } else {
        return;
    }
    for (const Side side : sides) {
        const float length = box.height() * static_cast<float>(wins[side]);
        canvas().PushClipRect(side == Side::x ? ImVec2{box.min.x, box.max.y - length} : box.min,
                              side == Side::x ? box.max : ImVec2{box.max.x, box.min.y + length}, true);
        canvas().AddRectFilled(box.min, box.max, theme().ink[side], px(5));
        canvas().PopClipRect();
    }
    canvas().AddRect(box.min, box.max, faded(theme().text, 0.25F), px(5));
    canvas().AddLine({box.min.x - px(2), box.centre().y}, {box.max.x + px(2), box.centre().y}, theme().text);
    ImGui::SetCursorScreenPos(box.min);
    ImGui::Dummy(box.size());
    tooltip(tr("X wins {}%, a draw {}%, O wins {}%", decimal(100 * std::abs(wins[Side::x]), 0),
               decimal(100 * std::abs(1 - wins[Side::x] - wins[Side::o]), 0),
               decimal(100 * std::abs(wins[Side::o]), 0)));
}

void draw_chances_on_cells(const BoardView& view, const Thought& thought) {
    for (const Variation& variation : thought.variations) {
        const bool best = &variation == &thought.best();
        const ImVec2 centre = view.centre_of(variation.moves.front());
        canvas().AddCircleFilled(centre, view.cell_size() * 0.42F,
                                 best ? theme().good : blend(theme().paper, theme().good, 0.22F));
        const std::string text = short_outlook(variation);
        draw_text(centre, {0.5F, 0.5F}, text, best ? theme().surface : theme().text, Font::bold,
                  view.cell_size() * (text.size() > 2 ? 0.36F : 0.44F));
    }
}

// X's in the cell's top left corner and O's in the bottom right, so colour is not the only sign.
void draw_threats(const BoardView& view, std::span<const ThreatMark> threats) {
    for (const auto& [cell, side, kind] : threats) {
        const float shift = view.cell_size() * (side == Side::x ? -0.24F : 0.24F);
        const ImVec2 centre = view.centre_of(cell) + ImVec2{shift, shift};
        const float radius = view.cell_size() * 0.21F;
        const bool filled = kind != ThreatKind::makes_three || theme().stones_on_lines;
        const ImU32 on_ink = theme().stones_on_lines ? theme().ink[opponent(side)] : theme().paper;
        canvas().AddCircleFilled(centre, radius,
                                 filled ? theme().ink[side] : blend(theme().paper, theme().ink[side], 0.15F));
        if (kind == ThreatKind::makes_five) {
            canvas().AddCircle(centre, radius * 1.25F, theme().highlight, 0, radius * 0.35F);
        }
        draw_text(centre, {0.5F, 0.5F}, std::to_string(3 + static_cast<int>(kind)),
                  filled ? on_ink : theme().ink[side], Font::bold, radius * 1.75F);
    }
}

float engine_panel_height(const Analyst& analyst) {
    const int lines = analyst.choice().program.empty() ? analyst.choice().lines : 1;
    return px(2 * gap::medium + control_height + 28) +
           (analyst.choice().on ? px(line_height) * static_cast<float>(lines) + px(gap::tiny) : 0);
}

LinePointer draw_engine_panel(Context& context, const Game& game) {
    Analyst& analyst = context.analysis.analyst;
    Analyst::Choice choice = analyst.choice();
    if (button(choice.on ? tr("Stop the engine") : tr("Start the engine"),
               {.icon = choice.on ? icon::pause : icon::play,
                .emphasis = choice.on ? Emphasis::selected : Emphasis::primary,
                .icon_only = true,
                .shortcut = "G"}) ||
        context.input.pressed('g')) {
        choice.on = !choice.on;
    }
    ImGui::SameLine();
    const float lines_width = px(104);
    draw_program_menu(
        context, choice.program, true, shared_width(1) - lines_width - px(gap::small),
        [&analyst](const std::string& program) { analyst.choose({true, analyst.choice().lines, program}); });
    ImGui::SameLine();
    std::vector<MenuEntry> counts;
    for (int lines = 1; lines <= Analyst::most_lines; ++lines) {
        counts.push_back({lines == 1 ? tr("1 line") : tr("{} lines", lines), {}});
    }
    const int count = menu(counts[choice.lines - 1].title, counts,
                           {.width = lines_width, .enabled = choice.program.empty()}, choice.lines - 1);
    if (count >= 0 || (choice.on != analyst.choice().on && choice.program == analyst.choice().program)) {
        analyst.choose({choice.on, count >= 0 ? count + 1 : choice.lines, choice.program});
    }
    caption(status_text(analyst, game, context.window.focused()));

    LinePointer pointer;
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    for (std::size_t index = 0; analyst.thought() && index < analyst.thought()->variations.size(); ++index) {
        const Variation& variation = analyst.thought()->variations[index];
        const auto [clicked, box] =
            tile(tr("Line {}", index + 1), {shared_width(1), px(line_height)}, Emphasis::quiet);
        pointer.hovered = ImGui::IsItemHovered() || (ImGui::IsItemFocused() && ImGui::GetIO().NavVisible)
                              ? index
                              : pointer.hovered;
        pointer.clicked = clicked ? variation.moves.front() : pointer.clicked;
        const std::string verdict = variation.scored ? tr(outlook(variation)) : "";
        draw_text({box.min.x + px(4), box.centre().y}, {0, 0.5F}, verdict, theme().text, Font::bold);
        const float start = box.min.x + std::max(px(52), measure(verdict, Font::bold).x + px(14));
        std::span<const Cell> moves = variation.moves;
        while (moves.size() > 1 && start + measure(to_string(moves)).x > box.max.x) {
            moves = moves.first(moves.size() - 1);
        }
        draw_text({start, box.centre().y}, {0, 0.5F}, to_string(moves), theme().muted);
    }
    ImGui::PopStyleVar();
    return pointer;
}

}  // namespace caro::ui
