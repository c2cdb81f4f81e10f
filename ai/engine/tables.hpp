#pragma once

#include <algorithm>
#include <array>
#include <memory>

#include "ai/engine/weights.hpp"

namespace caro::engine {

// All that one side knows of one empty cell, in a word; 0 for a cell that is taken. From the low end: the
// four shapes (16 bits), their combination regardless of direction (12), suspect (1), and the Threat (3).
class CellState {
public:
    CellState() = default;
    constexpr explicit CellState(std::uint32_t bits) : bits_{bits} {}

    static constexpr std::uint16_t summary(int combination, Reading reading) {
        return static_cast<std::uint16_t>(combination | (reading.suspect ? 1 << 12 : 0) |
                                          static_cast<int>(reading.threat) << 13);
    }

    Shape shape(int direction) const { return static_cast<Shape>(bits_ >> 4 * direction & 15); }
    Shape best_shape() const { return std::max({shape(0), shape(1), shape(2), shape(3)}); }
    unsigned shapes_with(int direction, Shape shape) const {
        return (bits_ & 0xffff & ~(15U << 4 * direction)) | static_cast<unsigned>(shape) << 4 * direction;
    }
    unsigned combination() const { return bits_ >> 16 & 0xfff; }
    bool suspect() const { return (bits_ >> 28 & 1) != 0; }
    Threat threat() const { return static_cast<Threat>(bits_ >> 29); }

    bool operator==(const CellState&) const = default;

private:
    std::uint32_t bits_;
};

// Sums over one side's empty cells, kept up to date by adding and subtracting each cell's share.
struct Tally {
    std::int32_t on_move;
    std::int32_t waiting;
    std::uint64_t threats;  // a 10-bit count for each Threat from double_three up

    static constexpr int shift(Threat threat) {
        return 10 * (static_cast<int>(threat) - static_cast<int>(Threat::double_three));
    }

    bool has(Threat threat) const { return (threats >> shift(threat) & 1023) != 0; }
    bool has_at_least(Threat threat) const { return threats >> shift(threat) != 0; }

    void replace(const Tally& old_share, const Tally& new_share) {
        on_move += new_share.on_move - old_share.on_move;
        waiting += new_share.waiting - old_share.waiting;
        threats += new_share.threats - old_share.threats;
    }

    bool operator==(const Tally&) const = default;
};

struct OrderScores {
    std::int16_t attack;
    std::int16_t defend;
};

// Everything that is looked up for one side under one rule.
class SideTables {
public:
    SideTables(Rules rules, Side side);

    const ShapeTable& shapes() const { return shapes_; }
    int tempo() const { return tempo_; }

    CellState with_shape(CellState state, int direction, Shape shape) const {
        const unsigned shapes = state.shapes_with(direction, shape);
        return CellState{static_cast<std::uint32_t>(summaries_[shapes]) << 16 | shapes};
    }
    const Tally& share(CellState state) const { return shares_[state.combination()]; }
    OrderScores order(CellState state) const { return orders_[state.combination()]; }

private:
    ShapeTable shapes_;
    int tempo_;
    std::array<std::uint16_t, 1 << 16> summaries_{};
    std::array<Tally, combination_count> shares_{};
    std::array<OrderScores, combination_count> orders_{};
};

// Built on first use and kept for good. Sides with the same rules share one, which spares the cache.
const SideTables& tables_for(Rules rules, Side side);

}  // namespace caro::engine
