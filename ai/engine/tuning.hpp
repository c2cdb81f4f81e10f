#pragma once

#include "ai/engine/types.hpp"

// Every constant that shapes the search tree.
namespace caro::engine::tuning {

inline constexpr int first_aspiration_depth = 4;
inline constexpr Score aspiration_margin = 12;

// Iterations to go on for after a proof, looking for a quicker win or a longer defence.
inline constexpr int iterations_after_proof = 6;

// To find again a win that it has announced, a search may go this far past its limit on nodes.
constexpr std::uint64_t overdraft_for_a_win(std::uint64_t limit) {
    return std::max<std::uint64_t>(2'000'000, 100 * std::min<std::uint64_t>(limit, 1ULL << 56));
}

// With one move to choose from, the search serves only to put a score on it.
inline constexpr int depth_of_forced_move = 6;

inline constexpr Score worrying_fall = 30;
constexpr int clock_percent(int steady_iterations, bool falling) {
    return std::max(130 - 12 * steady_iterations, 50) + (falling ? 60 : 0);
}

inline constexpr Depth deepest_razoring = 3 * one_ply;
constexpr Score razoring_margin(Depth depth) {
    return 44 + 88 * depth / one_ply;
}

constexpr Score futility_margin(Depth depth) {
    return std::max(42 * depth / one_ply - 8, 0);
}

// The moves that a node searches before it gives up on the rest.
constexpr int move_count_limit(Depth depth, bool principal) {
    return ((principal ? 64 : 36) + 20 * depth / one_ply + depth * depth / 8) / 16;
}

// A node's first move costs this much less than a ply, and so does the defence of a three.
inline constexpr Depth discount = one_ply / 4;

// A node that should have a good move, but has none from the table, is probably not worth its depth.
inline constexpr Depth shallowest_unproven = 3 * one_ply;
inline constexpr Depth unproven_reduction = one_ply / 2;

// The network's error differs from one position to the next, so each score leans to the one before it.
constexpr Score smoothed(Score score, Score before) {
    return score + std::clamp(before - score, -200, 200) * 9 / 32;
}

// For Experience. A move's history tends to `surest_history`, or to its negative.
inline constexpr int surest_history = 8192;
inline constexpr int most_appeal = 576;  // in 256ths of a logit
constexpr int history_step(Depth depth) {
    return 128 * std::min(depth, 5 * one_ply);
}
inline constexpr Score largest_error = 250;
inline constexpr int correction_percent = 53;
inline constexpr int whole_weight = 1024;
constexpr int error_weight(Depth depth) {
    return 13 * std::min(depth, 6 * one_ply);
}

// Nearer the leaves, to share the work would cost threads more than to do it twice.
inline constexpr Depth shallowest_claim = 2 * one_ply;
inline constexpr int most_put_off = 16;

inline constexpr Depth shallowest_reduction = 2 * one_ply;

// The parts of a late move's reduction are in sixteenths of a ply.
inline constexpr int reduction_parts = 16;
inline constexpr int reduction_where_a_cut_is_expected = 14;
inline constexpr int reduction_on_the_principal_line = -18;
inline constexpr int reduction_of_a_four = -9;

// From ln(depth) and ln(the move's number), each in sixteenths.
constexpr int late_move_reduction(int log_depth, int log_number) {
    return log_depth * log_number * 56 / 1024;
}

// By how far a move's logit, in 256ths, falls short of the likeliest move's.
constexpr int policy_reduction(int shortfall) {
    return std::min(shortfall / 25, 48) - 7;
}

}  // namespace caro::engine::tuning
