#include "game/export/chart.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <utility>

#include "common/text.hpp"
#include "game/export/svg.hpp"
#include "game/text/figures.hpp"

namespace caro {
namespace {

constexpr float line_height = 18;

// Round values that cover the data, and where they fall on the canvas.
class Axis {
public:
    Axis(double least, double most, bool logarithmic, float room_for_ticks) : logarithmic_{logarithmic} {
        const double low = scaled(least);
        const double high = std::max(scaled(most), low + 1);
        const double rough = std::max(1.0, (high - low) / std::max(2.0F, room_for_ticks));
        const double magnitude = std::pow(10, std::floor(std::log10(rough)));
        step_ = logarithmic ? std::ceil(rough)
                            : magnitude * *std::ranges::lower_bound(round_factors, rough / magnitude);
        low_ = std::floor(low / step_) * step_;
        high_ = std::ceil(high / step_) * step_;
    }

    std::vector<double> ticks() const {
        std::vector<double> values;
        for (int index = 0; low_ + index * step_ <= high_; ++index) {
            values.push_back(logarithmic_ ? std::pow(10, low_ + index * step_) : low_ + index * step_);
        }
        return values;
    }

    float place(double value, float from, float to) const {
        return std::lerp(from, to, static_cast<float>((scaled(value) - low_) / (high_ - low_)));
    }

private:
    static constexpr std::array round_factors{1.0, 2.0, 5.0, 10.0, 20.0};

    double scaled(double value) const { return logarithmic_ ? std::log10(std::max(value, 1e-9)) : value; }

    bool logarithmic_;
    double step_;
    double low_;
    double high_;
};

void stroke(Canvas& canvas, Point from, Point to, const Series& series) {
    if (!series.reference) {
        canvas.line(from, to, series_ink(series.style), 2);
        return;
    }
    // Dashes for one reference, dots for the next.
    const float length = std::hypot(to.x - from.x, to.y - from.y);
    const float dash = series.style == 0 ? 7 : 1.5F;
    const auto along = [&](float distance) {
        const float share = std::min(1.0F, distance / length);
        return Point{std::lerp(from.x, to.x, share), std::lerp(from.y, to.y, share)};
    };
    for (int piece = 0; static_cast<float>(piece) * (dash + 4) < length; ++piece) {
        const float start = static_cast<float>(piece) * (dash + 4);
        canvas.line(along(start), along(start + dash), Ink::muted, 1.5F);
    }
}

void mark(Canvas& canvas, Point at, const Series& series, bool hollow) {
    constexpr std::array corners{0, 4, 3, 5};
    if (!series.reference) {
        const Ink ink = series_ink(series.style);
        canvas.marker(at, corners[series.style % corners.size()], hollow ? Ink::paper : ink, ink);
    }
}

// Returns the height that it took.
float draw_legend(Canvas& canvas, const LineChart& chart, float width) {
    canvas.text({0, line_height / 2}, Align::left, chart.y_title, Ink::text);
    Point at{canvas.text_width(chart.y_title) + 24, line_height / 2};
    for (const Series& series : chart.series) {
        const float needed = 30 + canvas.text_width(series.name);
        if (series.name.empty()) {
            continue;
        }
        if (at.x + needed > width) {
            at = {0, at.y + line_height};
        }
        stroke(canvas, at, {at.x + 24, at.y}, series);
        mark(canvas, {at.x + 12, at.y}, series, false);
        canvas.text({at.x + 30, at.y}, Align::left, series.name, Ink::muted);
        at.x += needed + 16;
    }
    return at.y + line_height / 2;
}

// Wraps them at the foot, and returns the height that they took.
float draw_captions(Canvas& canvas, const std::vector<std::string>& captions, Point size) {
    std::vector<std::string> lines;
    for (const std::string& caption : captions) {
        lines.emplace_back();
        for (const std::string_view word : split(caption)) {
            if (canvas.text_width(lines.back()) + canvas.text_width(word) > size.x) {
                lines.emplace_back();
            }
            lines.back().append(word) += ' ';
        }
    }
    const float height = line_height * static_cast<float>(lines.size());
    for (float y = size.y - height + line_height / 2; const std::string& line : lines) {
        canvas.text({0, std::exchange(y, y + line_height)}, Align::left, line, Ink::muted);
    }
    return height;
}

std::pair<double, double> range_of(const LineChart& chart, double ChartPoint::* coordinate) {
    std::pair range{std::numeric_limits<double>::max(), std::numeric_limits<double>::lowest()};
    for (const Series& series : chart.series) {
        for (const ChartPoint& point : series.points) {
            range = {std::min(range.first, point.*coordinate), std::max(range.second, point.*coordinate)};
        }
    }
    return range.first <= range.second ? range : std::pair{1.0, 1.0};
}

}  // namespace

void draw(Canvas& canvas, const LineChart& chart, Point size) {
    const float top = draw_legend(canvas, chart, size.x) + 14;
    const float bottom =
        std::max(top + 10, size.y - draw_captions(canvas, chart.captions, size) - 2 * line_height - 4);
    const auto [least_x, most_x] = range_of(chart, &ChartPoint::x);
    const auto [least_y, most_y] = range_of(chart, &ChartPoint::y);
    const Axis x_axis{least_x, most_x, false, size.x / 90};
    const Axis y_axis{chart.logarithmic ? least_y : 0, most_y, chart.logarithmic, (bottom - top) / 30};

    float left = 0;
    for (const double tick : y_axis.ticks()) {
        left = std::max(left, canvas.text_width(chart.y_text(tick)) + 12);
    }
    const float right = size.x - 20;
    for (const double tick : y_axis.ticks()) {
        const float y = y_axis.place(tick, bottom, top);
        canvas.line({left, y}, {right, y}, Ink::grid, 1);
        canvas.text({left - 10, y}, Align::right, chart.y_text(tick), Ink::muted);
    }
    for (const double tick : x_axis.ticks()) {
        canvas.text({x_axis.place(tick, left, right), bottom + 14}, Align::centre,
                    grouped(static_cast<std::uint64_t>(tick)), Ink::muted);
    }
    canvas.text({(left + right) / 2, bottom + 12 + line_height}, Align::centre, chart.x_title, Ink::text);

    constexpr std::size_t most_markers = 30;
    const auto placed = [&](const ChartPoint& point) {
        return Point{x_axis.place(point.x, left, right), y_axis.place(point.y, bottom, top)};
    };
    for (const Series& series : chart.series) {
        for (std::size_t index = 1; index < series.points.size() && !series.points[index].at_least; ++index) {
            stroke(canvas, placed(series.points[index - 1]), placed(series.points[index]), series);
        }
        for (const ChartPoint& point :
             series.points.size() <= most_markers ? series.points : std::vector<ChartPoint>{}) {
            mark(canvas, placed(point), series, point.at_least);
        }
    }
}

std::string to_svg(const LineChart& chart) {
    constexpr Point size{880, 540};
    SvgCanvas canvas;
    draw(canvas, chart, size);
    return canvas.document(size);
}

}  // namespace caro
