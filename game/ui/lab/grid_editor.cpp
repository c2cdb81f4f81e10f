#include <cmath>

#include "game/ui/lab/editors.hpp"
#include "puzzle/problems/grid_file.hpp"

namespace caro::ui {
namespace {

using puzzle::Grid;
using puzzle::GridMap;
using puzzle::Spot;

class GridEditor final : public Editor {
public:
    explicit GridEditor(Context& context) : context_{context}, lab_{context.lab} {}

    void draw_panel() override {
        draw_file_buttons(context_, "grid.map", [this] { return puzzle::write_map(*grid().map); });
        draw_end(tr("Start x"), tr("Start y"), &Grid::from);
        draw_end(tr("Goal x"), tr("Goal y"), &Grid::to);
        section(tr("A new map"));
        constexpr int largest = 1024;
        number_field(tr("Width"), width_, 2, largest);
        number_field(tr("Height"), height_, 2, largest);
        const float half = shared_width(2);
        const bool empty = button(tr("Empty"), {.width = half});
        ImGui::SameLine();
        if (button(tr("At random"), {.icon = icon::random, .width = half}) || empty) {
            lab_.edit([&](LabSetup& setup) {
                setup.grid = random_grid(width_, height_, empty ? 0 : 22, lab_.random());
            });
        }
    }

    void draw_problem() override {
        Box box = remaining_box();
        const Box footer = box.cut_bottom(px(36));
        edit_by_mouse({box.inset(px(8)), grid().map->width(), grid().map->height()});
        GridView::draw_ends(view_.draw(box.inset(px(8)), grid(), {}), grid());
        region("status", footer, [] {
            caption(
                tr("Drag S and G. Drag elsewhere to draw walls, or from a wall to rub them out. A diagonal "
                   "step costs √2 and may not cut a corner."));
        });
    }

private:
    enum class Drag : std::uint8_t { none, start, goal, build, erase };

    const Grid& grid() const { return lab_.setup().grid; }

    void draw_end(const std::string& x_name, const std::string& y_name, Spot Grid::* end) {
        int x = (grid().*end).x;
        int y = (grid().*end).y;
        number_field(x_name, x, 0, grid().map->width() - 1);
        number_field(y_name, y, 0, grid().map->height() - 1);
        move_end(end, {static_cast<std::int16_t>(x), static_cast<std::int16_t>(y)});
    }

    void move_end(Spot Grid::* end, Spot spot) {
        if (spot != grid().*end && !grid().map->is_wall(spot)) {
            lab_.edit([&](LabSetup& setup) { setup.grid.*end = spot; });
        }
    }

    void edit_by_mouse(const CellGrid& cells) {
        drag_ = ImGui::IsMouseDown(ImGuiMouseButton_Left) ? drag_ : Drag::none;
        const auto hovered = cells.hovered();
        if (!hovered) {
            return;
        }
        const Spot spot{static_cast<std::int16_t>(hovered->first),
                        static_cast<std::int16_t>(hovered->second)};
        if (ImGui::IsMouseClicked(ImGuiMouseButton_Left)) {
            const auto is_near = [&](Spot end) {
                return std::hypot(end.x - spot.x, end.y - spot.y) * cells.side < px(9);
            };
            drag_ = grid().map->is_wall(spot) ? Drag::erase : Drag::build;
            drag_ = is_near(grid().to) ? Drag::goal : drag_;
            drag_ = is_near(grid().from) ? Drag::start : drag_;
            last_ = spot;
        } else if (spot == last_) {
            return;
        }
        if (drag_ == Drag::start || drag_ == Drag::goal) {
            move_end(drag_ == Drag::start ? &Grid::from : &Grid::to, spot);
        } else if (drag_ != Drag::none) {
            paint(last_, spot);
        }
        last_ = spot;
    }

    // The mouse can cross many cells in one frame.
    void paint(Spot from, Spot to) {
        GridMap map = *grid().map;
        const int steps = std::max({std::abs(to.x - from.x), std::abs(to.y - from.y), 1});
        for (int step = 0; step <= steps; ++step) {
            const auto between = [&](int a, int b) {
                return static_cast<std::int16_t>(
                    std::lround(std::lerp(a, b, static_cast<double>(step) / steps)));
            };
            const Spot spot{between(from.x, to.x), between(from.y, to.y)};
            map.set_wall(spot, drag_ == Drag::build && spot != grid().from && spot != grid().to);
        }
        lab_.edit([&](LabSetup& setup) { setup.grid.map = std::make_shared<const GridMap>(std::move(map)); });
    }

    Context& context_;
    LabSession& lab_;
    GridView view_;
    int width_ = 32;
    int height_ = 20;
    Drag drag_ = Drag::none;
    Spot last_;
};

}  // namespace

std::unique_ptr<Editor> make_grid_editor(Context& context) {
    return std::make_unique<GridEditor>(context);
}

}  // namespace caro::ui
