#include "game/text/search_words.hpp"
#include "game/ui/figure_view.hpp"
#include "game/ui/lab/editors.hpp"
#include "game/ui/lab/tabs.hpp"

namespace caro::ui {
namespace {

void draw_entrants(LabSession& lab) {
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    for (const puzzle::Algorithm algorithm : puzzle::algorithm_names.values()) {
        if (bool entered = lab.entrants.contains(algorithm);
            lab.suits(algorithm) && toggle(tr(title(algorithm)), entered)) {
            entered ? void(lab.entrants.insert(algorithm)) : void(lab.entrants.erase(algorithm));
        }
    }
    ImGui::PopStyleVar();
}

void draw_results(Context& context) {
    LabSession& lab = context.lab;
    if (lab.racing() ? button(tr("Stop"), {.icon = icon::stop})
                     : button(tr("Run"), {.icon = icon::play, .emphasis = Emphasis::primary})) {
        lab.racing() ? lab.stop_race() : lab.start_race();
    }
    ImGui::SameLine();
    const std::array<MenuEntry, 3> formats{{{"Markdown", {}}, {"CSV", {}}, {"SVG", {}}}};
    const BarChart chart = race_chart(lab.race_results());
    if (const int format = menu(tr("Export"), formats, {.enabled = !chart.rows.empty()}); format >= 0) {
        const Table table = outcome_table(lab.race_results());
        context.ask_to_export(std::array{"race.md", "race.csv", "race.svg"}[format],
                              std::array{to_markdown(table), to_csv(table), to_svg(chart)}[format]);
    }
    if (lab.racing()) {
        draw_busy({last_item().max.x + px(32), last_item().centre().y}, theme().accent);
    }
    lab.problem().empty() ? caption(tr("One at a time, for up to 3 seconds each. A hollow bar is a search "
                                       "that did not solve the problem."))
                          : label(tr(lab.problem()), Font::bold, theme().bad);
    draw_table_progress(lab);
    if (!chart.rows.empty()) {
        region("bars", remaining_box(), [&] { draw_chart(chart); });
    }
}

}  // namespace

void draw_lab_race(Context& context, Box area, bool show_panel) {
    if (show_panel) {
        card("entrants", area.cut_left(px(330), px(gap::small)), [&] { draw_entrants(context.lab); });
    }
    card("results", area, [&] { draw_results(context); });
}

}  // namespace caro::ui
