#pragma once

#include <algorithm>
#include <array>

#include "ai/engine/threats.hpp"

namespace caro::engine {

// All that one side knows of one empty cell, in a word; 0 for a cell that is taken. From the low end: the
// four shapes (16 bits), suspect (1), and the Threat (3).
class CellState {
public:
    CellState() = default;
    constexpr explicit CellState(std::uint32_t bits) : bits_{bits} {}

    static constexpr std::uint8_t summary(Reading reading) {
        return static_cast<std::uint8_t>((reading.suspect ? 1 : 0) | static_cast<int>(reading.threat) << 1);
    }

    Shape shape(int direction) const { return static_cast<Shape>(bits_ >> 4 * direction & 15); }
    Shape best_shape() const { return std::max({shape(0), shape(1), shape(2), shape(3)}); }
    unsigned shapes_with(int direction, Shape shape) const {
        return (bits_ & 0xffff & ~(15U << 4 * direction)) | static_cast<unsigned>(shape) << 4 * direction;
    }
    bool suspect() const { return (bits_ >> 16 & 1) != 0; }
    Threat threat() const { return static_cast<Threat>(bits_ >> 17); }

    bool operator==(const CellState&) const = default;

private:
    std::uint32_t bits_;
};

// How many of one side's empty cells would make each Threat, from double_three up, in ten bits each.
class Tally {
public:
    bool has(Threat threat) const { return (counts_ >> shift(threat) & 1023) != 0; }
    bool has_at_least(Threat threat) const { return counts_ >> shift(threat) != 0; }

    void replace(Threat old_threat, Threat new_threat) { counts_ += share(new_threat) - share(old_threat); }

    bool operator==(const Tally&) const = default;

private:
    static constexpr int shift(Threat threat) {
        return 10 * (static_cast<int>(threat) - static_cast<int>(Threat::double_three));
    }

    static std::uint64_t share(Threat threat) {
        static constexpr std::array<std::uint64_t, 8> shares{0,          0,          1,          1ULL << 10,
                                                             1ULL << 20, 1ULL << 30, 1ULL << 40, 1ULL << 50};
        return shares[static_cast<int>(threat)];
    }

    std::uint64_t counts_ = 0;
};

// Everything that is looked up for one side under one rule.
class SideTables {
public:
    SideTables(Rules rules, Side side);

    const ShapeTable& shapes() const { return shapes_; }

    CellState with_shape(CellState state, int direction, Shape shape) const {
        const unsigned shapes = state.shapes_with(direction, shape);
        return CellState{static_cast<std::uint32_t>(summaries_[shapes]) << 16 | shapes};
    }

private:
    ShapeTable shapes_;
    std::array<std::uint8_t, 1 << 16> summaries_{};
};

// Built on first use and kept for good. Sides with the same rules share one, which spares the cache.
const SideTables& tables_for(Rules rules, Side side);

}  // namespace caro::engine
