#pragma once

#include <string>
#include <string_view>

#include "common/text.hpp"
#include "puzzle/problems/grid.hpp"

// The .map and .scen files of the Moving AI benchmarks. Each reader throws InputError, naming the line.
namespace caro::puzzle {

bool looks_like_map(std::string_view text);
GridMap read_map(std::string_view text);
std::string write_map(const GridMap& map);

struct Scenario {
    Spot from;
    Spot to;
    double optimal;
};

// The lines of a .scen file that hold a problem each, and one of them read.
std::vector<TextLine> scenario_lines(std::string_view text);
Scenario read_scenario(const TextLine& line, const GridMap& map);

// "3,14".
Spot parse_spot(std::string_view text, const GridMap& map);

}  // namespace caro::puzzle
