#include "game/export/bar_chart.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "game/export/svg.hpp"

namespace caro {
namespace {

constexpr float header_height = 28;
constexpr float row_height = 42;

// On a logarithmic scale the shortest bar stands for one factor of ten.
float share_of_longest(const BarChart& chart, std::size_t measure, double value) {
    double least = std::numeric_limits<double>::max();
    double most = 0;
    for (const BarChart::Row& row : chart.rows) {
        if (const double each = row.bars[measure].value; each > 0) {
            least = std::min(least, each);
            most = std::max(most, each);
        }
    }
    return static_cast<float>(chart.measures[measure].logarithmic
                                  ? std::log10(10 * value / least) / std::log10(10 * most / least)
                                  : value / most);
}

}  // namespace

float BarChart::height() const {
    return header_height + row_height * static_cast<float>(rows.size());
}

void draw(Canvas& canvas, const BarChart& chart, float width) {
    float names_width = 0;
    for (const BarChart::Row& row : chart.rows) {
        names_width =
            std::max({names_width, canvas.text_width(row.name) + 20, canvas.text_width(row.note) + 20});
    }
    const float column_width = (width - names_width) / static_cast<float>(chart.measures.size());
    const auto left_of = [&](std::size_t measure) {
        return names_width + column_width * static_cast<float>(measure);
    };
    for (std::size_t measure = 0; measure < chart.measures.size(); ++measure) {
        canvas.text({left_of(measure), header_height / 2 - 2}, Align::left, chart.measures[measure].title,
                    Ink::text);
    }
    for (float top = header_height; const BarChart::Row& row : chart.rows) {
        canvas.line({0, top}, {width, top}, Ink::grid, 1);
        canvas.text({0, top + 13}, Align::left, row.name, Ink::text);
        canvas.text({0, top + 30}, Align::left, row.note, Ink::muted);
        for (std::size_t measure = 0; measure < row.bars.size(); ++measure) {
            const auto& [value, text] = row.bars[measure];
            const Ink ink = series_ink(static_cast<int>(measure));
            canvas.text({left_of(measure), top + 13}, Align::left, text, Ink::muted);
            if (value > 0) {
                const float length =
                    std::max(2.0F, (column_width - 16) * share_of_longest(chart, measure, value));
                canvas.box({left_of(measure), top + 24}, {left_of(measure) + length, top + 35},
                           row.finished ? ink : Ink::paper, ink);
            }
        }
        top += row_height;
    }
}

std::string to_svg(const BarChart& chart) {
    constexpr float width = 960;
    SvgCanvas canvas;
    draw(canvas, chart, width);
    return canvas.document({width, chart.height()});
}

}  // namespace caro
