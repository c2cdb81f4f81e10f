#pragma once

#include <optional>
#include <vector>

#include "game/ui/layout.hpp"
#include "puzzle/problems/graph.hpp"

namespace caro::ui {

// How a node or a cell stands in a search. Each has a shape or an outline of its own as well as a colour.
enum class Standing : std::uint8_t { unseen, open, closed, on_way, current };

ImU32 fill_of(Standing standing);

// A graph fitted into a box. Every node must have a place.
class GraphView {
public:
    static constexpr std::size_t most_drawn = 5'000;

    static bool can_draw(const puzzle::GraphDescription& graph) {
        return graph.nodes.size() + graph.edges.size() <= most_drawn;
    }

    GraphView(Box box, const puzzle::GraphDescription& graph);

    std::pair<double, double> place_at(ImVec2 point) const;
    std::optional<int> hovered(const puzzle::GraphDescription& graph) const;

    // `standings` may be empty; `way` is a path of nodes to draw over the edges.
    void draw(const puzzle::GraphDescription& graph, std::span<const Standing> standings = {},
              std::span<const int> way = {}) const;

    ImVec2 centre_of(const puzzle::GraphDescription::Node& node) const;
    void draw_ring(const puzzle::GraphDescription::Node& node, ImU32 colour) const;

private:
    void draw_edge(const puzzle::GraphDescription& graph, const puzzle::GraphDescription::Edge& edge) const;
    void draw_node(const puzzle::GraphDescription::Node& node, Standing standing, bool is_start) const;
    void draw_label(const puzzle::GraphDescription::Node& node, std::vector<Box>& taken) const;

    Box box_;
    double middle_x_ = 0;
    double middle_y_ = 0;
    double scale_x_ = 1;
    double scale_y_ = 1;
    float radius_;
    float text_size_;
};

}  // namespace caro::ui
