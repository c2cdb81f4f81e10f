#include "game/ui/tree_view.hpp"

#include <algorithm>
#include <cmath>

#include "game/ui/landmarks.hpp"

namespace caro::ui {

std::optional<int> TreeView::draw(const char* id, Box box, const TreeLayout& layout, const Painter& painter,
                                  std::optional<Focus> focus, const Input& input) {
    ImGui::SetCursorScreenPos(box.min);
    ImGui::InvisibleButton(id, {std::max(1.0F, box.width()), std::max(1.0F, box.height())});
    landmark(id, box);
    const bool hovered = ImGui::IsItemHovered();
    move_camera(box, layout, painter, focus, input);

    const std::vector<Spot> spots = spots_in_sight(box, layout, painter, focus);
    ImGui::PushClipRect(box.min, box.max, true);
    for (const Spot& spot : spots) {
        if (spot.parent) {
            painter.edge(spot);
        }
    }
    std::ranges::for_each(spots, painter.node);
    ImGui::PopClipRect();

    std::optional<int> pointed;
    float nearest = painter.roomy.x * 0.6F;
    for (const Spot& spot : spots) {
        const ImVec2 offset = spot.centre - ImGui::GetMousePos();
        if (hovered && std::abs(offset.x) < nearest && std::abs(offset.y) < row_height_ / 2.5F) {
            nearest = std::abs(offset.x);
            pointed = spot.node;
        }
    }
    return pointed;
}

bool TreeView::clicked() {
    const ImVec2 dragged = ImGui::GetMouseDragDelta(ImGuiMouseButton_Left);
    return ImGui::IsMouseReleased(ImGuiMouseButton_Left) && dragged.x == 0 && dragged.y == 0;
}

void TreeView::move_camera(Box box, const TreeLayout& layout, const Painter& painter,
                           std::optional<Focus> focus, const Input& input) {
    const ImGuiIO& io = ImGui::GetIO();
    const auto rows = static_cast<float>(layout.rows().size());
    const float widest = 1.4F * painter.roomy.x;
    const float fitting = std::min(widest, box.width() / std::max(1.0F, layout.width()));
    const float wheel = ImGui::IsItemHovered() ? io.MouseWheel : 0;
    const float turns = wheel + 2 * (static_cast<float>(input.pressed(Key::plus)) -
                                     static_cast<float>(input.pressed(Key::minus)));
    const float before = slot_;
    if (turns != 0) {
        zoomed_slot_ = slot_ * std::pow(1.3F, turns);
    }
    slot_ = std::clamp(zoomed_slot_.value_or(0), fitting, widest);
    if (wheel != 0) {  // about the pointer
        middle_ += (io.MousePos.x - box.centre().x) * (1 / before - 1 / slot_);
    }
    // Rows shrink with the nodes, so that a deep tree too can be seen whole.
    const float shortest_row = painter.roomy.y * std::min(1.0F, slot_ / painter.roomy.x);
    row_height_ = std::clamp(box.height() / std::max(1.0F, rows), shortest_row, 2.2F * painter.roomy.y);

    if (ImGui::IsItemActive() && ImGui::IsMouseDragging(ImGuiMouseButton_Left)) {
        middle_ -= io.MouseDelta.x / slot_;
        scroll_ -= io.MouseDelta.y;
    }
    if (std::exchange(followed_, focus) != focus || (turns != 0 && wheel == 0)) {
        if (const std::optional<float> x = focus ? layout.x_of(focus->node, focus->row) : std::nullopt) {
            middle_ = std::abs(*x - middle_) * slot_ > box.width() / 2 - painter.roomy.x ? *x : middle_;
            const float top = static_cast<float>(focus->row) * row_height_;
            scroll_ = std::min(std::max(scroll_, top + 1.1F * row_height_ - box.height()), top);
        }
    }
    const double half_view = std::min(box.width() / slot_, layout.width()) / 2;
    middle_ = std::min(std::max(middle_, half_view), layout.width() - half_view);
    scroll_ = std::clamp(scroll_, 0.0F, std::max(0.0F, rows * row_height_ - box.height()));
}

std::vector<TreeView::Spot> TreeView::spots_in_sight(Box box, const TreeLayout& layout,
                                                     const Painter& painter,
                                                     std::optional<Focus> focus) const {
    const auto x_on_screen = [&](const TreeLayout::Placed& placed) {
        return screen_x(box, placed, 1.6F * painter.roomy.x);
    };
    const int first_row = static_cast<int>(scroll_ / row_height_);
    const int last_row = std::min(static_cast<int>(layout.rows().size()) - 1,
                                  static_cast<int>((scroll_ + box.height()) / row_height_) + 1);
    const int row_step = std::max(1, static_cast<int>(3 / row_height_));
    const float closest =
        std::max(3.0F, static_cast<float>(last_row - first_row) / static_cast<float>(row_step) / 8);
    std::vector<Spot> spots;
    for (int row = first_row; row <= last_row; row += row_step) {
        const TreeLayout::Row& nodes = layout.rows()[row];
        const float y = box.min.y - scroll_ + (static_cast<float>(row) + 0.5F) * row_height_;
        const auto add = [&](TreeLayout::Row::const_iterator placed) {
            float room = placed == nodes.begin() ? FLT_MAX : (placed->x - placed[-1].x) * slot_;
            room = std::min({room, placed + 1 == nodes.end() ? FLT_MAX : (placed[1].x - placed->x) * slot_,
                             painter.roomy.x * row_height_ / painter.roomy.y, 1.4F * painter.roomy.x});
            spots.push_back({placed->node, {x_on_screen(*placed), y}, std::nullopt, room});
            if (row > 0) {
                spots.back().parent = {x_on_screen(layout.rows()[row - 1][placed->parent]), y - row_height_};
            }
        };
        // One node past each side too, for the sake of its edge.
        auto placed = std::ranges::lower_bound(nodes, box.min.x, {}, x_on_screen);
        for (placed -= placed == nodes.begin() ? 0 : 1; placed != nodes.end();) {
            add(placed);
            const float x = spots.back().centre.x;
            placed = x > box.max.x
                         ? nodes.end()
                         : std::ranges::lower_bound(placed + 1, nodes.end(), x + closest, {}, x_on_screen);
        }
        if (focus && focus->row == row && slot_ < closest) {
            if (const auto focused = std::ranges::find(nodes, focus->node, &TreeLayout::Placed::node);
                focused != nodes.end()) {
                add(focused);
            }
        }
    }
    return spots;
}

// A parent slides along over its subtree to stay in sight, so the way from the root is never lost.
float TreeView::screen_x(Box box, const TreeLayout::Placed& placed, float margin) const {
    const double reach = std::max(0.0F, box.width() / 2 - margin) / slot_;
    const double x = std::clamp<double>(std::clamp<double>(placed.x, middle_ - reach, middle_ + reach),
                                        placed.left, placed.right);
    return static_cast<float>(box.centre().x + (x - middle_) * slot_);
}

}  // namespace caro::ui
