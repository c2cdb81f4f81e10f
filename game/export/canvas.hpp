#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace caro {

struct Point {
    float x;
    float y;
};

// What a colour is for. Each canvas has its own palette; the series' colours follow `series`.
enum class Ink : std::uint8_t { paper, text, muted, grid, series };

// They can be told apart with any kind of colour blindness (Okabe and Ito).
inline constexpr std::array<std::uint32_t, 6> series_colours{0xd55e00, 0x0072b2, 0x009e73,
                                                             0xcc79a7, 0xe69f00, 0x56b4e9};

constexpr Ink series_ink(int index) {
    return static_cast<Ink>(static_cast<int>(Ink::series) + index % std::ssize(series_colours));
}

enum class Align : std::uint8_t { left, centre, right };

// A surface to draw on, so that a figure is described once for the window and for SVG. Lengths are those of
// the design, in which a line of text is about 16 high.
class Canvas {
public:
    virtual ~Canvas() = default;

    virtual void line(Point from, Point to, Ink ink, float thickness) = 0;
    virtual void box(Point top_left, Point bottom_right, Ink fill, Ink outline) = 0;
    // With `corners` 0, a circle.
    virtual void marker(Point centre, int corners, Ink fill, Ink outline) = 0;
    // `at` is half way up the text.
    virtual void text(Point at, Align align, std::string_view text, Ink ink) = 0;
    virtual float text_width(std::string_view text) const = 0;

    static constexpr float marker_radius = 4.5F;
};

}  // namespace caro
