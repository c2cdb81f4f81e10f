#include "game/text/search_words.hpp"
#include "game/ui/lab/editors.hpp"
#include "game/ui/landmarks.hpp"
#include "puzzle/problems/graph_file.hpp"

namespace caro::ui {
namespace {

using puzzle::GraphDescription;

constexpr int most_listed = 300;

// A, B, … Z, A2, B2, …
std::string unused_name(const GraphDescription& graph) {
    for (int count = 0;; ++count) {
        std::string name =
            static_cast<char>('A' + count % 26) + (count < 26 ? "" : std::to_string(count / 26 + 1));
        if (std::ranges::count(graph.nodes, name, &GraphDescription::Node::name) == 0) {
            return name;
        }
    }
}

class GraphEditor final : public Editor {
public:
    explicit GraphEditor(Context& context) : context_{context}, lab_{context.lab} {}

    void draw_panel() override {
        if (std::exchange(own_edition_, lab_.edition()) != lab_.edition()) {
            selected_.reset();  // another graph has been loaded
        }
        draw_file_buttons(context_, "graph.txt", [this] { return puzzle::write_graph(graph()); });
        const float half = shared_width(2);
        if (button(tr("Add a node"), {.icon = icon::plus, .width = half})) {
            const std::pair last = graph().nodes.empty() ? std::pair{0.0, 0.0} : *graph().nodes.back().place;
            add_node({last.first + 70, last.second - 50});
        }
        ImGui::SameLine();
        if (button(tr("Start afresh"), {.width = half})) {
            selected_.reset();
            change([](GraphDescription& all) { all = {}; });
        }
        if (const int chosen =
                node_menu(selected_ ? excerpt(graph().nodes[*selected_].name) : tr("Choose a node"));
            chosen >= 0) {
            select(chosen);
        }
        if (selected_) {
            draw_node(*selected_);
        }
        if (selected_) {
            draw_edges(*selected_);
        }
    }

    void draw_problem() override {
        Box box = remaining_box();
        const Box footer = box.cut_bottom(px(92), px(gap::small));
        // While a node is dragged the picture must not rescale under it.
        const GraphView view = dragged_view_.value_or(GraphView{box, graph()});
        landmark("graph", box);
        if (GraphView::can_draw(graph())) {
            edit_by_mouse(view, box);
        }
        const puzzle::HeuristicFaults& faults = lab_.heuristic_faults();
        if (GraphView::can_draw(graph())) {
            for (const auto& [from, to, cost] : faults.inconsistencies) {
                ImGui::GetWindowDrawList()->AddLine(view.centre_of(graph().nodes[from]),
                                                    view.centre_of(graph().nodes[to]),
                                                    faded(theme().bad, 0.35F), px(7));
            }
            for (const auto& [node, true_cost] : faults.overestimates) {
                view.draw_ring(graph().nodes[node], faded(theme().bad, 0.35F));
            }
        }
        if (selected_ && GraphView::can_draw(graph())) {
            view.draw_ring(graph().nodes[*selected_], faded(theme().highlight, 0.8F));
        }
        view.draw(graph());
        region("status", footer, [&] { draw_faults(faults); });
    }

private:
    const GraphDescription& graph() const { return lab_.setup().graph; }

    void change(const std::function<void(GraphDescription&)>& how) {
        lab_.edit([&](LabSetup& setup) { how(setup.graph); });
        own_edition_ = lab_.edition();
    }

    void select(int node) {
        selected_ = node;
        typed_name_ = graph().nodes[node].name;
    }

    void add_node(std::pair<double, double> place) {
        change([&](GraphDescription& all) {
            all.nodes.push_back({unused_name(all), 0, place});
            all.start = all.start.value_or(static_cast<int>(all.nodes.size()) - 1);
        });
        select(static_cast<int>(graph().nodes.size()) - 1);
    }

    void join(int from, int to) {
        const auto joins = [=](const GraphDescription::Edge& edge) {
            return (edge.from == from && edge.to == to) ||
                   (edge.two_way && edge.from == to && edge.to == from);
        };
        if (from != to && std::ranges::none_of(graph().edges, joins)) {
            change([=](GraphDescription& all) { all.edges.push_back({from, to}); });
        }
    }

    int node_menu(const std::string& text) const {
        std::vector<MenuEntry> entries;
        for (const GraphDescription::Node& node :
             std::span{graph().nodes}.first(std::min<std::size_t>(most_listed, graph().nodes.size()))) {
            entries.push_back({excerpt(node.name), {}});
        }
        return menu(text, entries, {.width = shared_width(1), .enabled = !entries.empty()});
    }

    void draw_node(int id) {
        GraphDescription::Node node = graph().nodes[id];
        ImGui::PushID(id);
        const auto is_free = [&] {
            return std::ranges::count(graph().nodes, trim(typed_name_), &GraphDescription::Node::name) == 0;
        };
        if (text_field(tr("Name"), typed_name_) && !trim(typed_name_).empty() && is_free()) {
            node.name = trim(typed_name_);
        }
        figure_field("h", node.h, GraphDescription::largest_number, px(96));
        ImGui::PopID();
        const float third = (shared_width(1) - px(control_height + 2 * gap::small)) / 2;
        if (button(
                tr("Is the start"),
                {.emphasis = graph().start == id ? Emphasis::selected : Emphasis::normal, .width = third})) {
            change([id](GraphDescription& all) { all.start = id; });
        }
        ImGui::SameLine();
        node.goal = node.goal !=
                    button(tr("Is a goal"),
                           {.emphasis = node.goal ? Emphasis::selected : Emphasis::normal, .width = third});
        if (node != graph().nodes[id]) {
            change([&](GraphDescription& all) { all.nodes[id] = node; });
        }
        ImGui::SameLine();
        if (button(tr("Remove the node"), {.icon = icon::close, .icon_only = true, .shortcut = "Delete"}) ||
            context_.input.pressed(Key::erase)) {
            selected_.reset();
            change([id](GraphDescription& all) { all.remove_node(id); });
        }
    }

    void draw_edges(int id) {
        for (int index = 0, listed = 0; index < std::ssize(graph().edges) && listed < most_listed; ++index) {
            GraphDescription::Edge edge = graph().edges[index];
            if (edge.from != id && edge.to != id) {
                continue;
            }
            ++listed;
            ImGui::PushID(index);
            // Both ways, then out, then in.
            const char* const one_way = edge.from == id ? "→" : "←";
            if (button(edge.two_way ? "←→" : one_way, {.width = px(44)})) {
                const int other = edge.from == id ? edge.to : edge.from;
                const bool turns_in = !edge.two_way && edge.from == id;
                edge = {turns_in ? other : id, turns_in ? id : other, edge.cost, !edge.two_way && !turns_in};
            }
            ImGui::SameLine();
            figure_field(excerpt(graph().nodes[edge.from == id ? edge.to : edge.from].name, 9), edge.cost,
                         GraphDescription::largest_number, px(64), px(control_height + gap::small));
            ImGui::SameLine();
            if (button(tr("Remove the edge"),
                       {.icon = icon::close, .emphasis = Emphasis::quiet, .icon_only = true})) {
                change([index](GraphDescription& all) { all.edges.erase(all.edges.begin() + index); });
            } else if (edge != graph().edges[index]) {
                change([&](GraphDescription& all) { all.edges[index] = edge; });
            }
            ImGui::PopID();
        }
        if (const int other = node_menu(tr("Join to…")); other >= 0) {
            join(id, other);
        }
    }

    void edit_by_mouse(const GraphView& view, Box box) {
        const std::optional<int> hovered = view.hovered(graph());
        const bool inside = ImGui::IsWindowHovered() && ImGui::IsMouseHoveringRect(box.min, box.max);
        if (hovered && ImGui::IsMouseClicked(ImGuiMouseButton_Left)) {
            select(*hovered);
            dragged_view_ = view;
        } else if (hovered && selected_ && ImGui::IsMouseClicked(ImGuiMouseButton_Right)) {
            join(*selected_, *hovered);
        } else if (inside && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) {
            add_node(view.place_at(ImGui::GetMousePos()));
        }
        if (!ImGui::IsMouseDown(ImGuiMouseButton_Left) || !selected_) {
            dragged_view_.reset();
        } else if (dragged_view_ && ImGui::IsMouseDragging(ImGuiMouseButton_Left)) {
            change([&](GraphDescription& all) {
                all.nodes[*selected_].place = view.place_at(ImGui::GetMousePos());
            });
        }
    }

    void draw_faults(const puzzle::HeuristicFaults& faults) const {
        constexpr std::size_t most_named = 30;
        const auto name = [this](int node) { return excerpt(graph().nodes[node].name); };
        const auto h = [this](int node) { return figure_text(graph().nodes[node].h); };
        std::vector<std::string> overestimates;
        for (const auto& [node, true_cost] :
             std::span{faults.overestimates}.first(std::min(most_named, faults.overestimates.size()))) {
            overestimates.push_back(
                tr("h({}) = {}, but the goal is {} away", name(node), h(node), figure_text(true_cost)));
        }
        std::vector<std::string> inconsistencies;
        for (const auto& [from, to, cost] :
             std::span{faults.inconsistencies}.first(std::min(most_named, faults.inconsistencies.size()))) {
            inconsistencies.push_back(fmt::format("{} → {}: {} > {} + {}", name(from), name(to), h(from),
                                                  figure_text(cost), h(to)));
        }
        const auto verdict = [](const std::vector<std::string>& list, const std::string& good,
                                const std::string& bad) {
            label(list.empty() ? good : fmt::format("{} {}.", bad, fmt::join(list, "; ")), Font::small,
                  list.empty() ? theme().good : theme().bad);
            space(-gap::tiny);
        };
        verdict(overestimates, tr("h is admissible: it never overestimates."), tr("h is not admissible:"));
        verdict(inconsistencies, tr("h is consistent on every edge."), tr("h is not consistent:"));
        caption(
            tr("Double-click to add a node, and drag to move one. Select a node, then right-click another to "
               "join them."));
    }

    Context& context_;
    LabSession& lab_;
    std::optional<int> selected_;
    std::optional<GraphView> dragged_view_;
    std::string typed_name_;
    int own_edition_ = -1;
};

}  // namespace

std::unique_ptr<Editor> make_graph_editor(Context& context) {
    return std::make_unique<GraphEditor>(context);
}

}  // namespace caro::ui
