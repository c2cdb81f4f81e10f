#include "game/ui/lab/editors.hpp"
#include "game/ui/landmarks.hpp"

namespace caro::ui {
namespace {

class QueensEditor final : public Editor {
public:
    explicit QueensEditor(Context& context) : context_{context}, lab_{context.lab} {}

    void draw_panel() override {
        int n = size();
        const bool resized = stepper(tr("Queens"), n, 4, LabSetup::most_queens_drawn);
        if (button(tr("Shuffle"), {.icon = icon::random, .width = shared_width(1)}) || resized) {
            lab_.edit([&](LabSetup& setup) { setup.queens = puzzle::Queens::random_rows(n, lab_.random()); });
        }
        toggle(tr("Show h on every square"), show_h_);
        caption(
            tr("h is the number of pairs of queens that attack each other. A square shows h after its "
               "column's queen moves there; the least are framed."));
    }

    void draw_problem() override {
        Box box = remaining_box();
        const Box footer = box.cut_bottom(px(48));
        const CellGrid grid{box, size(), size(), px(80)};
        landmark("queens", grid.bounds);
        move_by_user(grid);
        draw_queens(grid, lab_.setup().queens, show_h_);
        if (by_keys_) {
            ImGui::GetWindowDrawList()->AddRect(grid.cell(column_, 0).min, grid.cell(column_, size() - 1).max,
                                                theme().accent, 0, 0, px(2));
        }
        region("status", footer, [this] {
            const puzzle::Cost h = puzzle::Attacks{lab_.setup().queens}.pairs();
            label(h == 0 ? tr("No queen attacks another.") : fmt::format("h = {}", h), Font::bold,
                  h == 0 ? theme().good : 0);
            caption(tr("Drag a queen along its column, or use the arrow keys."));
        });
    }

private:
    int size() const { return static_cast<int>(lab_.setup().queens.size()); }

    void move_by_user(const CellGrid& grid) {
        Input& input = context_.input;
        const auto step = [&](Key less, Key more) {
            return input.claim_arrows()
                       ? static_cast<int>(input.pressed(more)) - static_cast<int>(input.pressed(less))
                       : 0;
        };
        const int across = step(Key::left, Key::right);
        const int down = step(Key::up, Key::down);
        by_keys_ = by_keys_ || across != 0 || down != 0;
        column_ = std::clamp(column_ + across, 0, size() - 1);
        int row = std::clamp(lab_.setup().queens[column_] + down, 0, size() - 1);
        const auto hovered = grid.hovered();
        if (hovered && ImGui::IsMouseClicked(ImGuiMouseButton_Left)) {
            column_ = hovered->first;
            dragging_ = true;
            by_keys_ = false;
        }
        dragging_ = dragging_ && ImGui::IsMouseDown(ImGuiMouseButton_Left);
        row = dragging_ && hovered ? hovered->second : row;
        if (row != lab_.setup().queens[column_]) {
            lab_.edit([&](LabSetup& setup) { setup.queens[column_] = row; });
        }
    }

    Context& context_;
    LabSession& lab_;
    bool show_h_ = true;
    int column_ = 0;
    bool dragging_ = false;
    bool by_keys_ = false;
};

}  // namespace

std::unique_ptr<Editor> make_queens_editor(Context& context) {
    return std::make_unique<QueensEditor>(context);
}

}  // namespace caro::ui
