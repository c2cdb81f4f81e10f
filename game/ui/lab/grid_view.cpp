#include "game/ui/lab/grid_view.hpp"

#include <bit>

#include "game/ui/landmarks.hpp"

namespace caro::ui {

CellGrid GridView::draw(Box box, const puzzle::Grid& grid, std::pair<int, int> version, const Paint& paint) {
    const puzzle::GridMap& map = *grid.map;
    constexpr int largest_picture = 1024;
    const int shift =
        static_cast<int>(std::bit_width((std::max(map.width(), map.height()) - 1U) / largest_picture));
    const int width = ((map.width() - 1) >> shift) + 1;
    const int height = ((map.height() - 1) >> shift) + 1;
    const bool map_changed = map_ != grid.map || theme_ != &theme();
    if (map_changed) {
        map_ = grid.map;
        theme_ = &theme();
        const ImU32 wall = blend(theme().surface, theme().text, 0.8F);
        const std::array colours{theme().surface, wall};
        bare_.resize(static_cast<std::size_t>(width) * height);
        for (int y = 0; y < height; ++y) {
            for (int x = 0; x < width; ++x) {
                const puzzle::Spot corner{static_cast<std::int16_t>(x << shift),
                                          static_cast<std::int16_t>(y << shift)};
                bare_[y * width + x] = colours[static_cast<int>(map.is_wall(corner))];
            }
        }
    }
    if (std::exchange(version_, version) != version || map_changed) {
        pixels_ = bare_;
        const std::array fills{fill_of(Standing::unseen), blend(theme().surface, theme().good, 0.6F),
                               blend(theme().surface, theme().accent, 0.2F)};
        if (paint) {
            paint([&](puzzle::Code cell, Standing standing) {
                pixels_[(cell[1] >> shift) * width + (cell[0] >> shift)] = fills[static_cast<int>(standing)];
            });
        }
        picture_.update(width, height, pixels_);
    }

    const CellGrid cells{box, map.width(), map.height()};
    picture_.draw(cells.bounds);
    landmark("map", cells.bounds);
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    for (int line = 1; cells.side >= px(8) && line < std::max(map.width(), map.height()); ++line) {
        const ImVec2 at = cells.cell(std::min(line, map.width()), std::min(line, map.height())).min;
        canvas.AddRectFilled({at.x, cells.bounds.min.y}, {at.x + 1, cells.bounds.max.y},
                             line < map.width() ? faded(theme().muted, 0.2F) : 0);
        canvas.AddRectFilled({cells.bounds.min.x, at.y}, {cells.bounds.max.x, at.y + 1},
                             line < map.height() ? faded(theme().muted, 0.2F) : 0);
    }
    canvas.AddRect(cells.bounds.min, cells.bounds.max, theme().border);
    return cells;
}

void GridView::draw_way(const CellGrid& cells, std::span<const puzzle::Code> way) {
    constexpr std::size_t most_lines = 4000;
    const auto centre = [&](puzzle::Code cell) { return cells.cell(cell[0], cell[1]).centre(); };
    const std::size_t stride = 1 + way.size() / most_lines;
    for (std::size_t step = stride; step < way.size(); step += stride) {
        ImGui::GetWindowDrawList()->AddLine(centre(way[step - stride]), centre(way[step]), theme().accent,
                                            std::max(2.0F, cells.side * 0.18F));
    }
    if (!way.empty()) {
        ImGui::GetWindowDrawList()->AddCircleFilled(centre(way.back()), std::max(px(3), cells.side * 0.3F),
                                                    theme().accent);
    }
}

void GridView::draw_ends(const CellGrid& cells, const puzzle::Grid& grid) {
    const float radius = std::max(px(8), cells.side * 0.46F);
    for (const auto& [spot, name, colour] :
         {std::tuple{grid.from, "S", theme().good}, {grid.to, "G", theme().bad}}) {
        const ImVec2 centre = cells.cell(spot.x, spot.y).centre();
        ImGui::GetWindowDrawList()->AddCircleFilled(centre, radius, colour);
        draw_text(centre, {0.5F, 0.5F}, name, theme().surface, Font::bold, std::min(1.6F * radius, px(22)));
    }
}

}  // namespace caro::ui
