#pragma once

#include <functional>
#include <optional>

#include "game/export/tree_layout.hpp"
#include "game/ui/input.hpp"
#include "game/ui/layout.hpp"

namespace caro::ui {

// Pans and zooms over a laid-out tree. Only nodes in sight are drawn, and no more than one to a few pixels,
// so a frame costs the same whatever the size of the tree.
class TreeView {
public:
    struct Spot {
        int node;
        ImVec2 centre;
        std::optional<ImVec2> parent;
        float room;  // the width that the node may fill
    };

    struct Painter {
        ImVec2 roomy;  // a slot's width and a row's height that show a node in full, in pixels
        std::function<void(const Spot&)> edge;
        std::function<void(const Spot&)> node;
    };

    struct Focus {
        int node;
        int row;

        bool operator==(const Focus&) const = default;
    };

    // The view moves to keep `focus` in sight whenever that changes. Returns the node under the mouse.
    std::optional<int> draw(const char* id, Box box, const TreeLayout& layout, const Painter& painter,
                            std::optional<Focus> focus, const Input& input);

    // Shows the whole width, now and as the tree changes, until the user zooms.
    void fit() { zoomed_slot_.reset(); }
    void zoom_to(float slot) {
        zoomed_slot_ = slot;
        followed_.reset();
    }

    // A click that was not the end of a drag.
    static bool clicked();

private:
    void move_camera(Box box, const TreeLayout& layout, const Painter& painter, std::optional<Focus> focus,
                     const Input& input);
    std::vector<Spot> spots_in_sight(Box box, const TreeLayout& layout, const Painter& painter,
                                     std::optional<Focus> focus) const;
    float screen_x(Box box, const TreeLayout::Placed& placed, float margin) const;

    std::optional<float> zoomed_slot_;
    float slot_ = 1;
    float row_height_ = 1;
    double middle_ = 0;  // the layout's x at the middle of the box
    float scroll_ = 0;
    std::optional<Focus> followed_;
};

}  // namespace caro::ui
