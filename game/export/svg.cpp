#include "game/export/svg.hpp"

#include <array>
#include <cmath>
#include <numbers>

#include <fmt/format.h>

#include "common/text.hpp"

namespace caro {
namespace {

std::string colour(Ink ink) {
    constexpr std::array<std::uint32_t, 4> plain{0xffffff, 0x22272f, 0x666d78, 0xdfe2e6};
    const auto index = static_cast<std::size_t>(ink);
    return fmt::format("#{:06x}", index < plain.size() ? plain[index] : series_colours[index - plain.size()]);
}

std::string xml_text(std::string_view text) {
    std::string escaped;
    for (const char c : text) {
        if (c == '&' || c == '<' || c == '>') {
            escaped += fmt::format("&#{};", static_cast<int>(c));
        } else {
            escaped += static_cast<unsigned char>(c) < ' ' ? ' ' : c;
        }
    }
    return escaped;
}

}  // namespace

void SvgCanvas::line(Point from, Point to, Ink ink, float thickness) {
    body_ += fmt::format("<path d='M{:.1f} {:.1f}L{:.1f} {:.1f}' stroke='{}' stroke-width='{}'/>\n", from.x,
                         from.y, to.x, to.y, colour(ink), thickness);
}

void SvgCanvas::box(Point top_left, Point bottom_right, Ink fill, Ink outline) {
    body_ += fmt::format(
        "<rect x='{:.1f}' y='{:.1f}' width='{:.1f}' height='{:.1f}' rx='3' fill='{}' stroke='{}'/>\n",
        top_left.x, top_left.y, bottom_right.x - top_left.x, bottom_right.y - top_left.y, colour(fill),
        colour(outline));
}

void SvgCanvas::marker(Point centre, int corners, Ink fill, Ink outline) {
    std::string shape =
        fmt::format("circle cx='{:.1f}' cy='{:.1f}' r='{}'", centre.x, centre.y, marker_radius);
    if (corners > 0) {
        shape = "polygon points='";
        for (int corner = 0; corner < corners; ++corner) {
            const double angle = 2 * std::numbers::pi * corner / corners;
            shape += fmt::format("{:.1f},{:.1f} ", centre.x + 1.3 * marker_radius * std::cos(angle),
                                 centre.y + 1.3 * marker_radius * std::sin(angle));
        }
        shape += '\'';
    }
    body_ +=
        fmt::format("<{} fill='{}' stroke='{}' stroke-width='1.5'/>\n", shape, colour(fill), colour(outline));
}

void SvgCanvas::footnote(Point bottom_right, std::string_view text) {
    body_ += fmt::format("<text x='{:.1f}' y='{:.1f}' text-anchor='end' font-size='9' fill='{}'>{}</text>\n",
                         bottom_right.x, bottom_right.y, colour(Ink::text), xml_text(text));
}

void SvgCanvas::ring(Point centre, float radius, Ink ink, float thickness) {
    body_ +=
        fmt::format("<circle cx='{:.1f}' cy='{:.1f}' r='{}' fill='none' stroke='{}' stroke-width='{}'/>\n",
                    centre.x, centre.y, radius, colour(ink), thickness);
}

void SvgCanvas::text(Point at, Align align, std::string_view text, Ink ink) {
    constexpr std::array anchors{"start", "middle", "end"};
    constexpr float baseline = 4.5F;
    body_ += fmt::format("<text x='{:.1f}' y='{:.1f}' text-anchor='{}' fill='{}'>{}</text>\n", at.x,
                         at.y + baseline, anchors[static_cast<int>(align)], colour(ink), xml_text(text));
}

// The reader's font is not known, so this errs on the wide side.
float SvgCanvas::text_width(std::string_view text) const {
    return 7.6F * static_cast<float>(count_characters(text));
}

std::string SvgCanvas::document(Point size) const {
    return fmt::format(
        "<svg xmlns='http://www.w3.org/2000/svg' width='{0:.0f}' height='{1:.0f}' viewBox='-16 -16 {0:.0f} "
        "{1:.0f}' "
        "font-family='Inter, sans-serif' font-size='13' stroke-linecap='round'>\n"
        "<rect x='-16' y='-16' width='100%' height='100%' fill='{2}'/>\n{3}</svg>\n",
        size.x + 32, size.y + 32, colour(Ink::paper), body_);
}

}  // namespace caro
