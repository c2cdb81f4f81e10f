#include "game/text/figures.hpp"
#include "game/text/pseudocode.hpp"
#include "game/text/search_words.hpp"
#include "game/ui/figure_view.hpp"
#include "game/ui/lab/editors.hpp"
#include "game/ui/lab/search_painter.hpp"
#include "game/ui/lab/tabs.hpp"
#include "game/ui/table_view.hpp"
#include "game/ui/transport.hpp"

namespace caro::ui {
namespace {

using puzzle::Code;
using puzzle::Recording;

// From the start to where the search, or the showing of its solution, has come.
std::vector<Code> way_so_far(const LabRun& run) {
    std::vector<Code> way;
    if (run.shows_solution || (run.at_conclusion() && run.outcome() && !run.outcome()->path.empty())) {
        for (int step = 0; step <= (run.shows_solution ? run.solution.step() : run.solution.last_step());
             ++step) {
            way.push_back(run.outcome()->path[step]);
        }
        return way;
    }
    for (int node = run.node_taken(); node != Recording::none; node = run.recording().nodes()[node].parent) {
        way.push_back(run.recording().state(node));
    }
    std::ranges::reverse(way);
    return way;
}

void for_each_standing(const LabRun& run, const std::function<void(Code, Standing)>& visit) {
    const std::vector<Recording::Node>& nodes = run.recording().nodes();
    const int beat = run.beat();
    for (int node = run.tree().root_at(beat); node < std::ssize(nodes) && nodes[node].made <= beat; ++node) {
        if (nodes[node].is_open(beat) || nodes[node].taken <= beat) {
            visit(run.recording().state(node), nodes[node].is_open(beat) ? Standing::open : Standing::closed);
        }
    }
}

void draw_pseudocode(const LabRun& run, bool follow) {
    const puzzle::Event event = run.recording().beats()[run.beat()].event;
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, px(2)});
    for (const auto& [indent, text, events] : pseudocode(run.options().algorithm)) {
        const bool current = std::ranges::count(events, event) > 0 && !run.shows_solution;
        const Box row = remaining_box();
        ImGui::SetCursorPosX(ImGui::GetCursorPosX() + px(4 + 12 * static_cast<float>(indent)));
        if (current) {
            const float height = measure(tr(text), Font::small, shared_width(1)).y;
            ImGui::GetWindowDrawList()->AddRectFilled(row.min - ImVec2{0, 1},
                                                      {row.max.x, row.min.y + height + 1},
                                                      faded(theme().highlight, 0.5F), px(4));
        }
        label(tr(text), Font::small, current ? theme().text : theme().muted);
        if (current && follow) {
            ImGui::SetScrollHereY();
        }
    }
    ImGui::PopStyleVar();
}

}  // namespace

void SearchTab::draw_tools() {
    const std::optional<int> level = lab_.setup().level;
    constexpr int deepest_level = 12;
    std::vector<MenuEntry> levels{{tr("The whole search"), {}}};
    while (levels.size() <= deepest_level) {
        levels.push_back({tr("Expand to level {}", levels.size()), {}});
    }
    const ButtonStyle style{.emphasis = level ? Emphasis::selected : Emphasis::normal};
    if (const int chosen =
            menu(level ? tr("Level {}", *level) : tr("To a level"), levels, style, level.value_or(0));
        chosen >= 0) {
        lab_.edit(
            [chosen](LabSetup& setup) { setup.level = chosen > 0 ? std::optional{chosen} : std::nullopt; });
    }
    if (const LabRun* const run = lab_.run(); run != nullptr && run->has_beats()) {
        ImGui::SameLine();
        draw_export_menu(*run);
    }
}

void SearchTab::draw_export_menu(const LabRun& run) {
    const std::array<MenuEntry, 4> formats{{{tr("The trace as Markdown"), {}},
                                            {tr("The trace as CSV"), {}},
                                            {tr("The tree as SVG"), {}},
                                            {tr("The tree as DOT"), {}}}};
    const int format = menu(tr("Export"), formats);
    context_.desk.attempt([&] {
        if (format == 0 || format == 1) {
            const Table table = trace_table(run.problem(), run.recording());
            if (const Message cut = trace_cut_short(table, run.recording()); !cut.empty()) {
                context_.desk.warn(cut);
            }
            context_.ask_to_export(format == 0 ? "trace.md" : "trace.csv",
                                   format == 0 ? to_markdown(table) : to_csv(table));
        } else if (format == 2) {
            context_.ask_to_export("tree.svg", run.tree().to_svg(run.problem(), run.beat()));
        } else if (format == 3) {
            context_.ask_to_export("tree.dot", run.tree().to_dot(run.problem(), run.beat()));
        }
    });
}

void SearchTab::draw(Box area, bool show_panels) {
    LabRun* const run = lab_.run();
    if (run == nullptr || !run->has_beats()) {
        card("waiting", area, [&] {
            const Message trouble = run != nullptr ? run->sentence() : lab_.problem();
            trouble.empty() ? caption(tr("Searching…")) : label(tr(trouble), Font::bold, theme().bad);
            draw_table_progress(lab_);
        });
        return;
    }
    if (std::exchange(shown_edition_, lab_.edition()) != lab_.edition()) {
        lab_.setup().level ? tree_.fit() : tree_.zoom_to(px(62));
        shown_beat_ = -1;
    }
    const float spacing = px(gap::small);
    card("footer", area.cut_bottom(px(112), spacing), [&] { draw_footer(*run); });
    beat_changed_ = std::exchange(shown_beat_, run->beat()) != run->beat();
    // The levels of homework need all the room there is.
    if (!lab_.setup().level) {
        if (show_panels) {
            draw_panels(*run, area.cut_bottom(std::clamp(area.height() * 0.38F, px(120), px(260)), spacing));
        }
        const bool wide =
            lab_.setup().problem == LabProblem::graph || lab_.setup().problem == LabProblem::grid;
        card("problem",
             area.cut_left(wide ? area.width() / 2 : std::min(area.height(), area.width() * 0.3F), spacing),
             [&] { draw_problem(*run); });
    }
    if (is_local(run->options().algorithm) || is_hybrid(run->options().algorithm)) {
        card("progress", area.cut_right(area.width() * 0.42F, spacing), [&] {
            draw_chart(remaining_box(),
                       progress_chart(run->problem(), run->recording(), run->options(), run->beat()));
        });
    }
    card("tree", area, [&] { draw_tree(*run); });
}

void SearchTab::draw_problem(const LabRun& run) {
    const Box box = remaining_box();
    const std::vector<Code> way = way_so_far(run);
    if (const auto* const tiles = std::get_if<puzzle::Tiles>(&run.problem())) {
        tiles_.draw({box, tiles->frame().width, tiles->frame().height}, way.back(),
                    tiles->goal_board().tiles);
    } else if (const auto* const queens = std::get_if<puzzle::Queens>(&run.problem())) {
        draw_queens({box, queens->size(), queens->size()}, way.back(), true);
    } else if (const auto* const grid = std::get_if<puzzle::Grid>(&run.problem())) {
        const CellGrid cells = grid_.draw(box, *grid, {lab_.edition(), run.beat()},
                                          [&](const auto& colour) { for_each_standing(run, colour); });
        GridView::draw_way(cells, way);
        GridView::draw_ends(cells, *grid);
    } else if (const puzzle::GraphDescription& graph = std::get<puzzle::Graph>(run.problem()).description();
               !GraphView::can_draw(graph)) {
        GraphView{box, graph}.draw(graph);
    } else {
        std::vector<Standing> standings(graph.nodes.size());
        for_each_standing(run, [&](Code node, Standing standing) { standings[node[0]] = standing; });
        std::vector<int> nodes;
        for (const Code node : std::span{way}.last(std::min(way.size(), GraphView::most_drawn))) {
            standings[nodes.emplace_back(node[0])] = Standing::on_way;
        }
        standings[nodes.back()] = Standing::current;
        GraphView{box, graph}.draw(graph, standings, nodes);
    }
}

void SearchTab::draw_tree(LabRun& run) {
    const int focus = run.node_in_focus();
    const Box box = remaining_box();
    tree_.draw("search tree", box, run.layout(), search_tree_painter(run),
               TreeView::Focus{focus, run.recording().nodes()[focus].depth}, context_.input);
    region("fit", Box{box}.cut_top(px(control_height)).cut_right(px(control_height)), [this] {
        if (button(tr("Fit"), {.icon = icon::expand, .icon_only = true})) {
            tree_.fit();
        }
    });
    draw_text(box.min, {}, "g + h = f", theme().muted, Font::small);
}

void SearchTab::draw_panels(LabRun& run, Box area) {
    const float spacing = px(gap::small);
    card("pseudocode", area.cut_left(std::min(px(330), area.width() * 0.3F), spacing),
         [&] { draw_pseudocode(run, beat_changed_); });
    card("open", area.cut_left((area.width() - spacing) / 2, spacing),
         [&] { draw_list(run, tr("OPEN"), run.open(), false); });
    card("closed", area, [&] { draw_list(run, tr("CLOSED"), run.closed(), true); });
}

void SearchTab::draw_list(const LabRun& run, const std::string& title, const std::vector<int>& nodes,
                          bool newest_last) const {
    TableView table{{fmt::format("{} ({})", title, grouped(nodes.size())), "g", "h", "f", tr("parent")},
                    static_cast<int>(nodes.size())};
    table.row = [&](int index) {
        Table::Row fields = node_fields(run.problem(), run.recording(), nodes[index]);
        if (run.recording().state(0).size() <= 9 &&
            run.recording().state(0).size() > 2) {  // single digits need no spaces
            std::erase(fields.front(), ' ');
            std::erase(fields.back(), ' ');
        }
        return fields;
    };
    table.is_numeric = [](std::size_t column) { return column >= 1 && column <= 3; };
    if (const auto found = std::ranges::find(nodes, run.node_in_focus()); found != nodes.end()) {
        table.highlighted = static_cast<int>(found - nodes.begin());
    }
    if (beat_changed_) {
        table.scroll_to = table.highlighted.value_or(newest_last ? table.rows - 1 : 0);
    }
    table.draw("list");
}

void SearchTab::draw_footer(LabRun& run) {
    Box box = remaining_box();
    region("transport", box.cut_bottom(px(control_height), 0),
           [&] { draw_transport(run.shows_solution ? run.solution : run.playback, context_.input); });
    if (run.outcome() && run.outcome()->path.size() > 1) {
        region("solution", box.cut_right(px(150)), [&] {
            if (button(run.outcome()->status == puzzle::Status::solved ? tr("The solution")
                                                                       : tr("The way taken"),
                       {.icon = icon::play,
                        .emphasis = run.shows_solution ? Emphasis::selected : Emphasis::normal,
                        .width = shared_width(1)})) {
                run.shows_solution = !run.shows_solution;
                run.playback.go_to(run.playback.last_step());
                run.solution.go_to(0);
                run.solution.play_or_pause();
            }
        });
    }
    region("sentence", box, [&] {
        label(tr(run.sentence()), run.at_conclusion() && !run.shows_solution ? Font::bold : Font::body);
    });
}

}  // namespace caro::ui
