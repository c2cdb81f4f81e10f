#pragma once

#include <memory>
#include <string_view>

#include "ai/engine/shapes.hpp"

// The weights that judge a position and its moves. docs/training.md explains the design, and
// ai/training/network.py is the same network in floating point.
namespace caro::engine {

inline constexpr int channels = 32;
inline constexpr int link_reach = 3;  // how far along a line cells hear from each other

// What 1.0 is.
inline constexpr int activation_unit = 256;
inline constexpr int weight_shift = 10;

using Channels = std::array<std::int16_t, channels>;

// What a line adds to a cell: to its own state, and to the message that it sends its neighbours.
struct alignas(64) CellInput {
    Channels own;
    Channels message;
};

// A line counts differently for the side to move and for the other, and on a diagonal.
inline constexpr int line_kinds = 4;
constexpr int line_kind(bool of_mover, int direction) {
    return (of_mover ? 0 : 2) + direction / 2;
}

// Each rule has its own biases, and renju one set for each side.
inline constexpr int context_count = 7;
constexpr int context_of(Rules rules, Side mover) {
    return static_cast<int>(rules.variant) + (rules.variant == Variant::renju && mover == Side::o ? 1 : 0);
}

// How much a cell listens along a line depends on what each side would make there.
inline constexpr int gate_count = 2 * shape_count * shape_count;
constexpr int gate_index(int direction, LineCode mover, LineCode waiter) {
    return (direction / 2 * shape_count + mover % shape_count) * shape_count + waiter % shape_count;
}

// The share of the board's room that is left, as far as it bears on a draw.
constexpr int room_left(int empty_cells) {
    return 2 * std::min(empty_cells, activation_unit);
}

struct alignas(64) Network {
    template <int Inputs>
    using Matrix = std::array<Channels, Inputs>;

    std::array<std::array<CellInput, line_kinds>, ShapeTable::pattern_count + shape_count> lines;
    std::array<CellInput, context_count> cell_bias;
    Matrix<gate_count> gates;
    Matrix<2 * channels + 1> first;  // from the cells' sum, their maximum, and the room left
    Matrix<context_count> first_bias;
    Matrix<channels> second;
    Channels second_bias;
    Matrix<channels> policy;  // gives the weights by which each cell's state becomes its logit
    Channels policy_bias;
    Channels value;
    Channels draw;
    Channels value_and_draw_bias;
};

// A file is "CARONET", a version byte, the CRC-32 of the rest, and then the fields above as little-endian
// 16-bit numbers. Throws InputError, saying what is wrong with it.
std::shared_ptr<const Network> read_network(std::string_view bytes);

std::shared_ptr<const Network> shipped_network();

// The checksum in its file.
std::uint32_t fingerprint(const Network& network);

}  // namespace caro::engine
