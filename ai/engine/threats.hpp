#pragma once

#include <array>
#include <vector>

#include "ai/engine/shapes.hpp"

namespace caro::engine {

// A cell's shapes along its four lines.
using Shapes = std::array<Shape, directions.size()>;

// Every multiset of four shapes, each sorted.
std::vector<Shapes> all_combinations();

// What a stone on an empty cell would make, over all four lines.
enum class Threat : std::uint8_t {
    none,
    three,
    double_three,
    four,
    four_plus,     // a four, and a start on the next one
    four_three,    // a four and an open three
    winning_four,  // an open four, or two fours
    five,
};

struct Reading {
    Threat threat;
    bool suspect;  // might be forbidden: only the referee can tell a true double three
};

// A suspect move is never rated high enough to prove a win with.
Reading read_shapes(const Shapes& shapes, bool has_forbidden_moves);

}  // namespace caro::engine
