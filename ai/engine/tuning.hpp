#pragma once

#include "ai/engine/types.hpp"

// Every constant that shapes the search tree.
namespace caro::engine::tuning {

inline constexpr int first_aspiration_depth = 4;
inline constexpr Score aspiration_margin = 24;

// Iterations to go on for after a proof, looking for a quicker win or a longer defence.
inline constexpr int iterations_after_proof = 6;

// To find again a win that it has announced, a search may go this far past its limit on nodes.
inline constexpr std::uint64_t overdraft_for_a_win = 2'000'000;

// With one move to choose from, the search serves only to put a score on it.
inline constexpr int depth_of_forced_move = 6;

inline constexpr Score worrying_fall = 30;
constexpr int clock_percent(int steady_iterations, bool falling) {
    return std::max(130 - 12 * steady_iterations, 50) + (falling ? 60 : 0);
}

inline constexpr Depth deepest_razoring = 3 * one_ply;
constexpr Score razoring_margin(Depth depth) {
    return 40 + 60 * depth / one_ply;
}

constexpr Score futility_margin(Depth depth) {
    return 55 * depth / one_ply;
}

// The moves that a node searches before it gives up on the rest.
constexpr int move_count_limit(Depth depth, bool improving) {
    return 3 + depth * (improving ? 7 : 4) / (4 * one_ply) + depth * depth / (16 * one_ply * one_ply);
}

// Nearer the leaves, to share the work would cost threads more than to do it twice.
inline constexpr Depth shallowest_claim = 2 * one_ply;
inline constexpr int most_put_off = 16;

inline constexpr Depth shallowest_reduction = 2 * one_ply;
// A late move loses ln(depth) × ln(its number), each in sixteenths, over this many quarter plies.
inline constexpr int reduction_divisor = 110;

// By how far a move's logit, in 256ths, falls short of the likeliest move's.
constexpr Depth policy_reduction(int shortfall) {
    return std::min(shortfall / 100, 3 * one_ply) - one_ply / 2;
}

}  // namespace caro::engine::tuning
