#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "board/rules.hpp"

namespace caro::engine {

// What a stone on an empty cell would make along one line. Each is defined by what one more stone makes of
// it, down from the win predicate's five, so the same names fit every rule.
enum class Shape : std::uint8_t {
    dead,
    closed_one,
    open_one,
    closed_two,
    open_two,  // one way to an open three
    wide_two,  // two ways
    wider_two,
    closed_three,
    wide_closed_three,  // three or more ways to a four
    open_three,         // one way to an open four
    wide_three,
    doubtful_four,  // a four unless a stone beyond the window blocks it, which only `caro` allows
    four,           // threatens five, and one stone can stop that
    open_four,      // no one stone can stop it
    five,
    foul,  // renju: an overline, or two fours in the line
};

inline constexpr int shape_count = 16;

// Eleven cells of a line at two bits each (a Mark), the cell in question in the middle. Higher bits are
// ignored.
using LineWindow = std::uint64_t;
inline constexpr int window_reach = five;

// Bit i stands for the cell at offset i − window_reach.
using OffsetMask = std::uint16_t;

// A line through an empty cell as one side sees it: the Shape in the low four bits, and above them the number
// of its Appearance.
using LineCode = std::uint16_t;
using LineCodes = std::array<LineCode, directions.size()>;

constexpr Shape shape_of(LineCode code) {
    return static_cast<Shape>(code % shape_count);
}

// One side's shape for every window, generated from the rules.
class ShapeTable {
public:
    // Nothing past the first enemy stone or edge matters, which leaves 94 different halves of a window.
    static constexpr int half_count = 94;
    static constexpr int key_count = half_count * half_count;

    // The network looks only four cells each way, which leaves 46 halves, and takes a line and its mirror
    // image as one.
    static constexpr int pattern_count = 46 * 47 / 2;

    // What the network is told of a line. The pattern means the same under every rule; the shape carries the
    // rule.
    struct Appearance {
        std::uint16_t pattern;
        Shape shape;
    };

    ShapeTable(Rules rules, Side side);

    LineCode code(LineWindow window) const { return codes_[look_up(window) & 0xffff]; }
    const std::vector<Appearance>& appearances() const { return appearances_; }

    // For a four or better: where an enemy stone would make it less.
    OffsetMask spoilers(LineWindow window) const { return spoilers_[look_up(window) & 0xffff]; }

    // The empty cells whose shape can depend on the middle one.
    OffsetMask in_sight(LineWindow window) const { return static_cast<OffsetMask>(look_up(window) >> 16); }

private:
    static constexpr int half_bits = 2 * window_reach;
    static constexpr int half_mask = (1 << half_bits) - 1;

    // The key in the low 16 bits, the cells in sight above them.
    std::uint32_t look_up(LineWindow window) const {
        return before_[window & half_mask] + after_[window >> (half_bits + 2) & half_mask];
    }

    void number_appearances(const std::vector<Shape>& shapes, bool edge_blocks);
    void index_halves(int sight);

    std::array<std::uint32_t, half_mask + 1> before_{};
    std::array<std::uint32_t, half_mask + 1> after_{};
    std::array<LineCode, key_count> codes_{};
    std::vector<Appearance> appearances_;
    std::array<OffsetMask, key_count> spoilers_{};
};

}  // namespace caro::engine
