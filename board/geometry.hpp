#pragma once

#include <array>
#include <cstdint>

#include "common/names.hpp"

namespace caro {

// Whoever moves first is X.
enum class Side : std::uint8_t { x, o };

inline constexpr Names<Side, 2> side_names{{"x", "o"}};
inline constexpr std::array sides{Side::x, Side::o};

constexpr Side opponent(Side side) {
    return static_cast<Side>(static_cast<int>(side) ^ 1);
}

template <class T>
struct PerSide {
    std::array<T, 2> values;

    constexpr T& operator[](Side side) { return values[static_cast<int>(side)]; }
    constexpr const T& operator[](Side side) const { return values[static_cast<int>(side)]; }
    bool operator==(const PerSide&) const = default;
};

// a1, the bottom left cell, is {0, 0}. Also serves as a step between cells.
struct Cell {
    int x;
    int y;

    bool operator==(const Cell&) const = default;
    constexpr Cell operator+(Cell step) const { return {x + step.x, y + step.y}; }
    constexpr Cell operator*(int times) const { return {x * times, y * times}; }
};

inline constexpr std::array<Cell, 4> directions{{{1, 0}, {0, 1}, {1, 1}, {1, -1}}};

struct Size {
    static constexpr int smallest = 5;
    static constexpr int largest = 26;
    static constexpr int most_cells = largest * largest;

    int width = 15;
    int height = 15;

    bool operator==(const Size&) const = default;
    constexpr int cells() const { return width * height; }
    constexpr Cell centre() const { return {width / 2, height / 2}; }
    constexpr bool contains(Cell cell) const {
        return cell.x >= 0 && cell.x < width && cell.y >= 0 && cell.y < height;
    }

    // Files and the protocol count rows from the top. This converts either way.
    constexpr Cell flipped(Cell cell) const { return {cell.x, height - 1 - cell.y}; }
};

}  // namespace caro
