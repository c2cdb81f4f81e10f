#include <ranges>

#include "game/text/search_words.hpp"
#include "game/ui/lab/tabs.hpp"
#include "game/ui/table_view.hpp"

namespace caro::ui {

void ExercisesTab::draw(Box area) {
    if (lab_.setup().problem != LabProblem::graph) {
        lab_.edit([](LabSetup& setup) { setup.problem = LabProblem::graph; });
    }
    if (edition_ != lab_.edition()) {
        begin();
    }
    card("exercise", area.cut_right(std::min(px(480), area.width() * 0.48F), px(gap::small)), [this] {
        segmented(naming_, {tr("Which node is next?"), tr("Which algorithm?")});
        const float half = shared_width(2);
        if (button(tr("A new graph"), {.icon = icon::random, .width = half})) {
            lab_.edit([this](LabSetup& setup) { setup.graph = puzzle::random_graph(lab_.random()); });
            begin();
        }
        ImGui::SameLine();
        if (button(tr("Again"), {.icon = icon::rematch, .width = half})) {
            begin();
        }
        if (!next_node_) {
            label(tr("the graph has no start"), Font::bold, theme().bad);
        } else {
            naming_ ? draw_naming() : draw_next_node();
        }
    });
    card("graph", area, [this] {
        const puzzle::GraphDescription& graph = lab_.setup().graph;
        const GraphView view{remaining_box(), graph};
        std::vector<Standing> standings(graph.nodes.size());
        if (next_node_ && !naming_) {
            if (const std::optional<int> node = view.hovered(graph);
                node && ImGui::IsMouseClicked(ImGuiMouseButton_Left)) {
                next_node_->answer(*node);
            }
            for (const int node : next_node_->taken()) {
                standings[node] = Standing::closed;
            }
            standings[next_node_->taken().back()] = Standing::current;
        }
        view.draw(graph, standings);
    });
}

void ExercisesTab::begin() {
    edition_ = lab_.edition();
    next_node_.reset();
    if (lab_.setup().graph.start) {
        const puzzle::Graph graph{lab_.setup().graph};
        next_node_.emplace(graph, lab_.setup().options);
        name_it_.emplace(graph, lab_.random());
    }
}

void ExercisesTab::draw_next_node() {
    section(tr("Click the node that {} takes next.", title(lab_.setup().options.algorithm)));
    label(names_of(next_node_->taken()));
    label(tr(next_node_->feedback()), Font::body, next_node_->was_right() ? theme().good : theme().bad);
    if (next_node_->finished()) {
        label(tr("The search is over. Mistakes: {}.", next_node_->mistakes()), Font::bold);
        return;
    }
    std::vector<MenuEntry> nodes;
    for (const puzzle::GraphDescription::Node& node : lab_.setup().graph.nodes | std::views::take(300)) {
        nodes.push_back({excerpt(node.name), {}});
    }
    if (const int chosen = menu(tr("Choose a node"), nodes); chosen >= 0) {
        next_node_->answer(chosen);
    }
}

void ExercisesTab::draw_naming() {
    const std::vector<NamingExercise::Candidate>& candidates = name_it_->candidates();
    section(tr("Which algorithm takes the nodes in this order?"));
    label(names_of(name_it_->order()), Font::body, theme().accent);
    if (!name_it_->guess) {
        const float half = shared_width(2);
        for (std::size_t index = 0; index < candidates.size(); ++index) {
            if (index % 2 == 1) {
                ImGui::SameLine();
            }
            name_it_->guess =
                button(tr(title(candidates[index].algorithm)), {.width = half}) ? index : name_it_->guess;
        }
        return;
    }
    const NamingExercise::Candidate& guess = candidates[*name_it_->guess];
    const bool right = name_it_->fits(guess);
    label(right ? tr("Right: {} gives this order.", title(guess.algorithm))
                : tr("No: {} gives another order.", title(guess.algorithm)),
          Font::bold, right ? theme().good : theme().bad);
    Table table{{tr("Algorithm"), tr("Fits"), tr("Order")}, {}};
    for (const NamingExercise::Candidate& candidate : candidates) {
        table.rows.push_back({tr(title(candidate.algorithm)), name_it_->fits(candidate) ? tr("yes") : "",
                              names_of(candidate.order)});
    }
    TableView view = TableView::of(table);
    view.highlighted = static_cast<int>(*name_it_->guess);
    view.draw("orders");
}

std::string ExercisesTab::names_of(const std::vector<int>& nodes) const {
    std::string names;
    for (const int node : nodes) {
        names += (names.empty() ? "" : " ") + excerpt(lab_.setup().graph.nodes[node].name);
    }
    return names;
}

}  // namespace caro::ui
