#pragma once

#include <string>
#include <string_view>

#include "ai/engine/threats.hpp"

namespace caro::engine {

inline constexpr int weight_units_per_point = 16;
inline constexpr int order_units_per_logit = 64;

// What an empty cell with some combination of shapes is worth to the side that could make them.
struct CellWeights {
    std::int16_t on_move;  // evaluation, when that side is to move
    std::int16_t waiting;  // evaluation, when it is not
    std::int16_t attack;   // move order: for that side to play there
    std::int16_t defend;   // move order: for the other side to

    bool operator==(const CellWeights&) const = default;
};

// One side's, fitted to self-play by ai/training.
struct Weights {
    std::int16_t tempo = 0;  // for being the side to move
    std::array<CellWeights, combination_count> cells{};

    bool operator==(const Weights&) const = default;
};

// Rules that play alike share their weights.
enum class Family : std::uint8_t { caro, gomoku, renju_x, renju_o };

inline constexpr Names<Family, 4> family_names{{"caro", "gomoku", "renju_x", "renju_o"}};

Family family_of(Rules rules, Side side);
Weights shipped_weights(Family family);

// The files in assets/weights: "CAROTBL1", then the fields above in order, as little-endian 16-bit numbers.
std::string to_bytes(const Weights& weights);
Weights weights_from_bytes(std::string_view bytes);

}  // namespace caro::engine
