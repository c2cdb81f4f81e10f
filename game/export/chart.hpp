#pragma once

#include <functional>
#include <string>
#include <vector>

#include "game/export/canvas.hpp"

namespace caro {

struct ChartPoint {
    double x;
    double y;
    bool at_least = false;  // an unfinished run: drawn hollow, and not joined to the line
};

struct Series {
    std::string name;
    std::vector<ChartPoint> points;
    int style = 0;           // picks the colour and the marker
    bool reference = false;  // a dashed curve from theory or a limit, with no markers
};

struct LineChart {
    std::string x_title;
    std::string y_title;
    bool logarithmic = false;
    std::function<std::string(double)> y_text;
    std::vector<Series> series;
    std::vector<std::string> captions;
};

void draw(Canvas& canvas, const LineChart& chart, Point size);

std::string to_svg(const LineChart& chart);

}  // namespace caro
