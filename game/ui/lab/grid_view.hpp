#pragma once

#include "game/ui/lab/boards.hpp"
#include "game/ui/lab/graph_view.hpp"
#include "game/ui/picture.hpp"

namespace caro::ui {

// A map with a search over it: a pixel to a cell, or to a block of them on a very large map.
class GridView {
public:
    // `paint` colours cells over the bare map, and is called again only when `version` changes.
    using Paint = std::function<void(const std::function<void(puzzle::Code cell, Standing)>&)>;

    CellGrid draw(Box box, const puzzle::Grid& grid, std::pair<int, int> version, const Paint& paint = {});

    // Over what draw() has drawn.
    static void draw_way(const CellGrid& cells, std::span<const puzzle::Code> way);
    static void draw_ends(const CellGrid& cells, const puzzle::Grid& grid);

private:
    Picture picture_;
    std::shared_ptr<const puzzle::GridMap> map_;
    const Theme* theme_ = nullptr;
    std::pair<int, int> version_;
    std::vector<ImU32> bare_;
    std::vector<ImU32> pixels_;
};

}  // namespace caro::ui
