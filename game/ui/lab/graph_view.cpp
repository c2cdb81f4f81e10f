#include "game/ui/lab/graph_view.hpp"

#include <cmath>

#include "game/text/search_words.hpp"
#include "game/text/translation.hpp"
#include "game/ui/landmarks.hpp"

namespace caro::ui {

using puzzle::GraphDescription;

namespace {

// A short name goes inside its node and h beside it; for a long one they change places.
bool has_short_name(const GraphDescription::Node& node) {
    return count_characters(node.name) <= 2;
}

float overlap(Box a, Box b) {
    return std::max(0.0F, std::min(a.max.x, b.max.x) - std::max(a.min.x, b.min.x)) *
           std::max(0.0F, std::min(a.max.y, b.max.y) - std::max(a.min.y, b.min.y));
}

}  // namespace

ImU32 fill_of(Standing standing) {
    const Theme& t = theme();
    return std::array{t.surface, blend(t.surface, t.good, 0.35F), blend(t.surface, t.muted, 0.28F),
                      blend(t.surface, t.accent, 0.4F), t.accent}[static_cast<int>(standing)];
}

GraphView::GraphView(Box box, const GraphDescription& graph) : box_{box} {
    const float room = std::sqrt(box.width() * box.height() /
                                 static_cast<float>(std::max<std::size_t>(graph.nodes.size(), 8)));
    radius_ = std::clamp(room * 0.13F, 2.0F, px(20));
    constexpr std::size_t most_labelled = 1000;
    text_size_ = graph.nodes.size() + graph.edges.size() > most_labelled
                     ? 0
                     : std::min(font(Font::small)->FontSize, 1.35F * radius_);
    if (graph.nodes.empty() || !can_draw(graph)) {
        return;
    }
    const auto [left, right] =
        std::ranges::minmax(graph.nodes, {}, [](const auto& node) { return node.place->first; });
    const auto [bottom, top] =
        std::ranges::minmax(graph.nodes, {}, [](const auto& node) { return node.place->second; });
    middle_x_ = (left.place->first + right.place->first) / 2;
    middle_y_ = (bottom.place->second + top.place->second) / 2;
    const auto fitting = [](float length, double extent) {
        return extent > 0 ? std::max(1.0F, length) / extent : 1e300;
    };
    const double across = fitting(box.width() - 6 * radius_, right.place->first - left.place->first);
    const double down = fitting(box.height() - 4 * radius_, top.place->second - bottom.place->second);
    // It may stretch a little to use the box.
    const double most =
        graph.nodes.size() < 2 || std::min(across, down) > 1e299 ? 1 : 1.5 * std::min(across, down);
    scale_x_ = std::min(across, most);
    scale_y_ = std::min(down, most);
}

ImVec2 GraphView::centre_of(const GraphDescription::Node& node) const {
    return box_.centre() + ImVec2{static_cast<float>((node.place->first - middle_x_) * scale_x_),
                                  static_cast<float>((middle_y_ - node.place->second) * scale_y_)};
}

std::pair<double, double> GraphView::place_at(ImVec2 point) const {
    const ImVec2 offset =
        ImVec2{std::clamp(point.x, box_.min.x, box_.max.x), std::clamp(point.y, box_.min.y, box_.max.y)} -
        box_.centre();
    const auto tidy = [](double value) { return std::round(value * 1000) / 1000; };
    return {tidy(middle_x_ + offset.x / scale_x_), tidy(middle_y_ - offset.y / scale_y_)};
}

std::optional<int> GraphView::hovered(const GraphDescription& graph) const {
    if (!can_draw(graph) || !ImGui::IsWindowHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem)) {
        return std::nullopt;
    }
    for (int node = 0; node < std::ssize(graph.nodes); ++node) {
        if (const ImVec2 offset = ImGui::GetMousePos() - centre_of(graph.nodes[node]);
            std::hypot(offset.x, offset.y) < radius_ + px(4)) {
            return node;
        }
    }
    return std::nullopt;
}

void GraphView::draw(const GraphDescription& graph, std::span<const Standing> standings,
                     std::span<const int> way) const {
    if (!can_draw(graph)) {
        draw_text(box_.centre(), {0.5F, 0.5F}, tr("This graph is too large to draw."), theme().muted);
        return;
    }
    for (std::size_t step = 1; step < way.size(); ++step) {
        canvas().AddLine(centre_of(graph.nodes[way[step - 1]]), centre_of(graph.nodes[way[step]]),
                         faded(theme().accent, 0.55F), radius_ * 0.45F);
    }
    for (const GraphDescription::Edge& edge : graph.edges) {
        draw_edge(graph, edge);
    }
    for (int node = 0; node < std::ssize(graph.nodes); ++node) {
        draw_node(graph.nodes[node], standings.empty() ? Standing::unseen : standings[node],
                  node == graph.start);
    }
    if (text_size_ < px(9)) {
        return;
    }
    std::vector<Box> taken;
    for (int node = 0; node < std::ssize(graph.nodes); ++node) {
        const ImVec2 centre = centre_of(graph.nodes[node]);
        taken.push_back(Box{centre - ImVec2{node == graph.start ? radius_ : 0, 0}, centre}.inset(-radius_));
    }
    for (const GraphDescription::Edge& edge : graph.edges) {
        const ImVec2 from = centre_of(graph.nodes[edge.from]);
        for (const float share : {0.15F, 0.3F, 0.5F, 0.7F, 0.85F}) {
            const ImVec2 point = from + (centre_of(graph.nodes[edge.to]) - from) * share;
            taken.push_back(Box{point, point}.inset(share == 0.5F ? -0.6F * text_size_ : -px(3)));
        }
    }
    for (const GraphDescription::Node& node : graph.nodes) {
        draw_label(node, taken);
    }
}

void GraphView::draw_ring(const GraphDescription::Node& node, ImU32 colour) const {
    canvas().AddCircleFilled(centre_of(node), radius_ + px(7), colour);
}

void GraphView::draw_edge(const GraphDescription& graph, const GraphDescription::Edge& edge) const {
    const ImVec2 from = centre_of(graph.nodes[edge.from]);
    const ImVec2 to = centre_of(graph.nodes[edge.to]);
    const ImVec2 along = (to - from) * (1 / std::max(1.0F, std::hypot(to.x - from.x, to.y - from.y)));
    const ImU32 colour = blend(theme().border, theme().muted, 0.6F);
    canvas().AddLine(from, to, colour, 1.2F);
    if (!edge.two_way) {
        const ImVec2 tip = to - along * radius_;
        const ImVec2 base = tip - along * (0.6F * radius_);
        const ImVec2 side = ImVec2{along.y, -along.x} * (0.25F * radius_);
        canvas().AddTriangleFilled(tip, base - side, base + side, theme().muted);
    }
    // An arc's cost is off centre, so that it clears that of an arc back.
    if (text_size_ >= px(9)) {
        draw_tag(from + (to - from) * (edge.two_way ? 0.5F : 0.42F), figure_text(edge.cost), theme().surface,
                 theme().muted, text_size_);
    }
}

void GraphView::draw_node(const GraphDescription::Node& node, Standing standing, bool is_start) const {
    const ImVec2 centre = centre_of(node);
    canvas().AddCircleFilled(centre, radius_, fill_of(standing));
    canvas().AddCircle(centre, radius_, standing == Standing::open ? theme().good : theme().text, 0,
                       standing == Standing::open ? 2.5F : 1.2F);
    if (node.goal) {
        canvas().AddCircle(centre, radius_ + 3, theme().text, 0, 1.2F);
    }
    if (is_start) {
        const ImVec2 tip = centre - ImVec2{radius_ + 3, 0};
        canvas().AddTriangleFilled(tip, tip + ImVec2{-0.7F, 0.45F} * radius_,
                                   tip + ImVec2{-0.7F, -0.45F} * radius_, theme().accent);
    }
    landmark("node " + node.name, Box{centre, centre}.inset(-radius_));
    if (text_size_ < px(9)) {
        return;
    }
    const ImU32 ink = standing == Standing::current ? theme().on_accent : theme().text;
    const bool named = has_short_name(node);
    draw_text(centre, {0.5F, 0.5F}, named ? node.name : figure_text(node.h), ink,
              named ? Font::bold : Font::small, (named ? 1.1F : 0.9F) * text_size_);
}

// On whichever side of the node it covers least.
void GraphView::draw_label(const GraphDescription::Node& node, std::vector<Box>& taken) const {
    const std::string text = has_short_name(node) ? "h=" + figure_text(node.h) : excerpt(node.name, 24);
    const ImVec2 half = measure(text, Font::small) * (0.5F * text_size_ / font(Font::small)->FontSize);
    const auto box_on = [&](ImVec2 side) {
        const float reach = (radius_ + px(3)) / std::hypot(side.x, side.y);
        const ImVec2 centre = centre_of(node) + ImVec2{side.x * (reach + half.x), side.y * (reach + half.y)};
        return Box{centre - half, centre + half};
    };
    const Box within_reach{box_on({-1, -1}).min, box_on({1, 1}).max};
    std::vector<Box> nearby;
    std::ranges::copy_if(taken, std::back_inserter(nearby),
                         [reach = within_reach.inset(-radius_)](const Box& other) {
                             return other.min.x < reach.max.x && other.max.x > reach.min.x &&
                                    other.min.y < reach.max.y && other.max.y > reach.min.y;
                         });
    const auto covered = [&](ImVec2 side) {
        const Box box = box_on(side);
        float area = 2 * (overlap(box, box) - overlap(box, box_));
        for (const Box& other : nearby) {
            area += overlap(box, other);
        }
        return std::round(area);
    };
    const Box best = box_on(std::ranges::min(
        {ImVec2{1, 0}, {0, 1}, {0, -1}, {-1, 0}, {1, -1}, {1, 1}, {-1, -1}, {-1, 1}}, {}, covered));
    draw_text(best.centre(), {0.5F, 0.5F}, text, has_short_name(node) ? theme().accent : theme().text,
              Font::small, text_size_);
    taken.push_back(best);
}

}  // namespace caro::ui
