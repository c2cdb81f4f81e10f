#pragma once

#include <span>

#include "ai/engine/network/network.hpp"
#include "ai/engine/types.hpp"

// The network's arithmetic. It is written once and compiled for several kinds of vector, which all give the
// same bits.
namespace caro::engine {

// A network's line inputs under one side's rules, indexed by LineCode / shape_count.
using Codebook = std::span<const std::array<CellInput, line_kinds>>;

struct KernelInput {
    const Network& network;
    Codebook mover_book;
    Codebook waiter_book;
    const LineCodes* mover_codes;  // by square
    const LineCodes* waiter_codes;
    const Rows& active;  // the cells that take part
    Size size;
    int context;
    int room;
};

// What a cell sends its neighbours, a byte for each channel.
using PackedMessage = std::array<std::int16_t, channels / 2>;

// The first layer for one side to move, by square. It stays from one position to the next, and only the cells
// whose lines have changed are worked out again.
struct alignas(64) FirstLayer {
    static constexpr int margin = link_reach * (row_stride + 1);

    PackedMessage& message(Square square) { return messages[margin + square]; }

    std::array<PackedMessage, square_count + 2 * margin> messages{};  // zero for the cells that take no part
    alignas(64) std::array<Channels, square_count> own;
    std::array<std::uint64_t, square_count> mover_codes{};  // as last seen
    std::array<std::uint64_t, square_count> waiter_codes{};
    std::array<std::array<std::uint16_t, 4>, square_count> gates;
    Rows active{};
};

struct alignas(64) Activations {
    std::array<Channels, Size::most_cells> states;  // of the active cells, in order
    std::array<std::int32_t, channels> summary;
};

// Logits, in activation units.
struct Judgement {
    int value;
    int draw;
};

struct Kernel {
    std::string_view name;
    Judgement (*judge)(const KernelInput& input, FirstLayer& layer, Activations& activations);

    // After `judge`: the logit of each active cell, by square.
    void (*rank)(const Network& network, const Rows& active, const Activations& activations,
                 std::int16_t* logits);
};

// Those that this processor can run, the fastest first.
std::span<const Kernel> kernels();

}  // namespace caro::engine
