#pragma once

#include <cstdint>
#include <stop_token>

#include "ai/engine/engine.hpp"

namespace caro::engine {

struct BenchResult {
    std::uint64_t nodes = 0;  // the signature: it changes only when the search does
    double seconds = 0;
};

inline constexpr int default_bench_depth = 14;

// Searches a fixed set of positions, of every rule and several sizes, on one thread.
BenchResult bench(int depth = default_bench_depth, const Options& options = {},
                  const std::stop_token& stop = {});

}  // namespace caro::engine
