#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "common/random.hpp"

namespace caro::puzzle {

// The frame of a sliding puzzle. Cells are numbered in reading order.
struct Frame {
    static constexpr int smallest = 2;
    static constexpr int largest = 5;
    static constexpr int most_cells = largest * largest;

    int width = 3;
    int height = 3;

    bool operator==(const Frame&) const = default;
    constexpr int cells() const { return width * height; }
    constexpr int distance(int a, int b) const {
        const auto apart = [](int first, int second) {
            return first < second ? second - first : first - second;
        };
        return apart(a % width, b % width) + apart(a / width, b / width);
    }

    // Where the blank can go from `cell`: left, up, right, down, with −1 for the frame.
    constexpr std::array<int, 4> neighbours(int cell) const {
        return {cell % width > 0 ? cell - 1 : -1, cell >= width ? cell - width : -1,
                cell % width < width - 1 ? cell + 1 : -1, cell + width < cells() ? cell + width : -1};
    }
};

// Tiles in a frame; 0 is the blank.
struct TileBoard {
    Frame frame;
    std::vector<int> tiles;

    bool operator==(const TileBoard&) const = default;

    // 1, 2, … with the blank last.
    static TileBoard ordered(Frame frame);

    // "2 8 3/1 6 4/7 _ 5". The slashes are optional on a square board. Throws InputError.
    static TileBoard parse(std::string_view text);

    std::string text() const;
    int blank() const;

    // Slides the tile on `cell`, and any between it and the blank. False if it is not in line with the blank.
    bool slide(int cell);

    // By parity. The frames must be the same.
    bool can_reach(const TileBoard& goal) const;

    // Any board that can reach this one, each as likely.
    TileBoard shuffled(Random& random) const;
};

}  // namespace caro::puzzle
