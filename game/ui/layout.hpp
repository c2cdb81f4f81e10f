#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include <imgui.h>

#include "game/ui/fonts.hpp"
#include "game/ui/theme.hpp"

inline ImVec2 operator+(ImVec2 a, ImVec2 b) {
    return {a.x + b.x, a.y + b.y};
}
inline ImVec2 operator-(ImVec2 a, ImVec2 b) {
    return {a.x - b.x, a.y - b.y};
}
inline ImVec2 operator*(ImVec2 a, float factor) {
    return {a.x * factor, a.y * factor};
}

// Screens are laid out by cutting boxes off the window. Inside a box, controls flow downwards.
namespace caro::ui {

// In pixels. However small the window, none of these gives a box that is inside out.
struct Box {
    ImVec2 min;
    ImVec2 max;

    float width() const { return max.x - min.x; }
    float height() const { return max.y - min.y; }
    ImVec2 size() const { return max - min; }
    ImVec2 centre() const { return (min + max) * 0.5F; }
    Box inset(float margin) const;

    // At most this large, in the middle.
    Box centred(ImVec2 most) const;

    // Each removes a strip and the gap after it, and returns the strip.
    Box cut_left(float length, float space = px(gap::medium));
    Box cut_right(float length, float space = px(gap::medium));
    Box cut_top(float length, float space = px(gap::medium));
    Box cut_bottom(float length, float space = px(gap::medium));
};

// What the current region is drawn on.
inline ImDrawList& canvas() {
    return *ImGui::GetWindowDrawList();
}

Box last_item();

// What is left of the current region, below the controls so far.
Box remaining_box();

using Content = std::function<void()>;

// Both scroll if their content is taller. A card has a surface and padding.
void region(const char* id, Box box, const Content& content);
void card(const char* id, Box box, const Content& content);

// A modal dialog, shown while `open`. Escape closes it.
void dialog(const std::string& title, bool& open, float width, const Content& content);

// The width of each of `count` controls that share what is left of a row.
float shared_width(int count);
// `width` if it is positive, and otherwise what is left of the row.
float width_or_rest(float width);

void space(float height = gap::small);

ImVec2 measure(std::string_view text, Font which = Font::body, float wrap_width = 0);

// `anchor` picks the point of the text that lands on `at`: {0, 0} is its top left, {0.5, 0.5} its middle.
// `size` is in pixels; 0 for the font's own.
void draw_text(ImVec2 at, ImVec2 anchor, std::string_view text, ImU32 colour, Font which = Font::body,
               float size = 0);

// Small text centred on a rounded patch.
void draw_tag(ImVec2 at, const std::string& text, ImU32 fill, ImU32 ink, float size);

void draw_paragraph(ImVec2 corner, float width, const std::string& text, ImU32 colour, Font which);

// Asks for another frame within `seconds`, as an animation must: the window draws only when something
// changes.
void request_frame(float seconds = 0);
std::optional<float> take_frame_request();

// From 0 to 1 over `seconds` after `start`, slowing at the end. Requests frames until then.
float animation(double start, float seconds);

}  // namespace caro::ui
