#pragma once

#include <string>
#include <vector>

#include "game/export/canvas.hpp"

namespace caro {

// Several measures of the same rivals, side by side: a row to a rival, and a column of bars to a measure.
struct BarChart {
    struct Bar {
        double value;
        std::string text;
    };
    struct Measure {
        std::string title;
        bool logarithmic;
    };
    struct Row {
        std::string name;
        std::string note;
        bool finished;  // otherwise its bars are hollow
        std::vector<Bar> bars;
    };

    std::vector<Measure> measures;
    std::vector<Row> rows;

    float height() const;
};

void draw(Canvas& canvas, const BarChart& chart, float width);

std::string to_svg(const BarChart& chart);

}  // namespace caro
