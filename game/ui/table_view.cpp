#include "game/ui/table_view.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <span>

#include "game/ui/landmarks.hpp"

namespace caro::ui {
namespace {

// Fits the columns to the rows in sight. Where they are too wide, the text shrinks a little before it is cut.
class Columns {
public:
    Columns(const TableView& table, std::span<const Table::Row> rows, float width) {
        for (std::size_t column = 0; column < table.header.size(); ++column) {
            numeric_.push_back(table.is_numeric(column));
            widths_.push_back(measure(table.header[column], Font::small).x);
            for (const Table::Row& row : rows) {
                widths_.back() = std::max(widths_.back(), measure(row[column], Font::small).x);
            }
        }
        const auto count = static_cast<float>(widths_.size());
        const auto total = [this] { return std::accumulate(widths_.begin(), widths_.end(), 0.0F); };
        const float room = width - count * px(10);
        scale_ = std::clamp(room / total(), 0.8F, 1.0F);
        for (float& each : widths_) {
            each *= scale_;
        }
        float& widest = *std::ranges::max_element(widths_);
        widest = std::max(px(24), widest - std::max(0.0F, total() - room));
        gap_ = (width - px(12) - total()) / std::max(1.0F, count - 1);
    }

    void draw(const Table::Row& row, Box box, ImU32 colour) const {
        box.cut_left(px(6), 0);
        for (std::size_t column = 0; column < row.size(); ++column) {
            const Box cell = box.cut_left(std::ceil(widths_[column]), gap_ - 1);
            ImGui::PushClipRect(cell.min - ImVec2{2, 0}, cell.max + ImVec2{2, 0}, true);
            draw_text({numeric_[column] ? cell.max.x : cell.min.x, cell.centre().y},
                      {numeric_[column] ? 1.0F : 0.0F, 0.5F}, row[column], colour, Font::small,
                      scale_ * font(Font::small)->FontSize);
            ImGui::PopClipRect();
            landmark(row[column], cell);
        }
    }

private:
    std::vector<float> widths_;
    std::vector<bool> numeric_;
    float scale_ = 1;
    float gap_ = 0;
};

}  // namespace

TableView TableView::of(const Table& table) {
    return {table.header, static_cast<int>(table.rows.size()),
            [&table](int index) { return table.rows[index]; },
            [&table](std::size_t column) { return table.is_numeric(column); }};
}

std::optional<int> TableView::draw(const char* id) const {
    const float row_height = px(23);
    Box body = remaining_box();
    const Box head = body.cut_top(row_height, 0);
    body.max.y = body.min.y + std::max(1.0F, std::floor(body.height() / row_height)) * row_height;
    std::optional<Columns> columns;
    std::optional<int> clicked;
    region(id, body, [&] {
        const Box all = remaining_box();
        const int first = std::min(rows, static_cast<int>(ImGui::GetScrollY() / row_height));
        std::vector<Table::Row> in_sight;
        for (int index = first;
             index < std::min(rows, first + 1 + static_cast<int>(body.height() / row_height)); ++index) {
            in_sight.push_back(row(index));
        }
        columns.emplace(*this, in_sight, all.width());
        for (int index = first; const Table::Row& cells : in_sight) {
            const float top = all.min.y + static_cast<float>(index) * row_height;
            const Box box{{all.min.x, top}, {all.max.x, top + row_height}};
            const ImU32 stripe = faded(theme().text, index % 2 == 0 ? 0.04F : 0);
            ImGui::GetWindowDrawList()->AddRectFilled(
                box.min, box.max, index == highlighted ? faded(theme().accent, 0.18F) : stripe, px(4));
            columns->draw(cells, box, theme().text);
            if (ImGui::IsWindowHovered() && ImGui::IsMouseHoveringRect(box.min, box.max) &&
                ImGui::IsMouseClicked(ImGuiMouseButton_Left)) {
                clicked = index;
            }
            ++index;
        }
        ImGui::Dummy({1, static_cast<float>(rows) * row_height});
        if (scroll_to) {
            ImGui::SetScrollY(
                std::max(0.0F, static_cast<float>(*scroll_to + 1) * row_height - body.height()));
        }
    });
    if (columns) {
        columns->draw(header, head, theme().muted);
    }
    return clicked;
}

}  // namespace caro::ui
