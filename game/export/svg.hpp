#pragma once

#include <string>

#include "game/export/canvas.hpp"

namespace caro {

class SvgCanvas final : public Canvas {
public:
    void line(Point from, Point to, Ink ink, float thickness) override;
    void box(Point top_left, Point bottom_right, Ink fill, Ink outline) override;
    void marker(Point centre, int corners, Ink fill, Ink outline) override;
    void text(Point at, Align align, std::string_view text, Ink ink) override;
    float text_width(std::string_view text) const override;

    void footnote(Point bottom_right, std::string_view text);
    void ring(Point centre, float radius, Ink ink, float thickness);

    // The whole file, with a margin around `size`.
    std::string document(Point size) const;

private:
    std::string body_;
};

}  // namespace caro
