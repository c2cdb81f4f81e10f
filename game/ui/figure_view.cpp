#include "game/ui/figure_view.hpp"

#include <array>

namespace caro::ui {
namespace {

class WindowCanvas final : public Canvas {
public:
    explicit WindowCanvas(ImVec2 origin) : origin_{origin} {}

    float scale() const { return scale_; }

    void line(Point from, Point to, Ink ink, float thickness) override {
        list_.AddLine(place(from), place(to), colour_of(ink), std::max(1.0F, thickness * scale_));
    }
    void box(Point top_left, Point bottom_right, Ink fill, Ink outline) override {
        list_.AddRectFilled(place(top_left), place(bottom_right), colour_of(fill), px(3));
        list_.AddRect(place(top_left), place(bottom_right), colour_of(outline), px(3));
    }
    void marker(Point centre, int corners, Ink fill, Ink outline) override {
        const float radius = marker_radius * scale_ * (corners == 0 ? 1 : 1.3F);
        list_.AddCircleFilled(place(centre), radius, colour_of(fill), corners);
        list_.AddCircle(place(centre), radius + 0.5F, colour_of(outline), corners, 1.5F * scale_);
    }
    void text(Point at, Align align, std::string_view text, Ink ink) override {
        draw_text(place(at), {0.5F * static_cast<float>(align), 0.5F}, text, colour_of(ink), Font::small);
    }
    float text_width(std::string_view text) const override { return measure(text, Font::small).x / scale_; }

private:
    ImVec2 place(Point point) const { return origin_ + ImVec2{point.x, point.y} * scale_; }

    ImDrawList& list_ = *ImGui::GetWindowDrawList();
    ImVec2 origin_;
    float scale_ = px(100) / 100;
};

}  // namespace

ImU32 colour_of(Ink ink) {
    if (ink < Ink::series) {
        return std::array{theme().surface, theme().text, theme().muted,
                          theme().border}[static_cast<int>(ink)];
    }
    const std::uint32_t rgb = series_colours[static_cast<int>(ink) - static_cast<int>(Ink::series)];
    return blend(IM_COL32(rgb >> 16, rgb >> 8 & 0xff, rgb & 0xff, 0xff), theme().text, 0.12F);
}

void draw_chart(Box box, const LineChart& chart) {
    WindowCanvas canvas{box.min};
    draw(canvas, chart, {box.width() / canvas.scale(), box.height() / canvas.scale()});
}

void draw_chart(const BarChart& chart) {
    WindowCanvas canvas{ImGui::GetCursorScreenPos()};
    draw(canvas, chart, shared_width(1) / canvas.scale());
    ImGui::Dummy({1, chart.height() * canvas.scale()});
}

}  // namespace caro::ui
