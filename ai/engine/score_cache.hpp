#pragma once

#include <algorithm>
#include <atomic>
#include <bit>

#include "ai/engine/types.hpp"
#include "common/large_array.hpp"

namespace caro::engine {

// The network's recent scores, for all threads: each iteration meets the last one's positions, and each
// search some of the last one's.
class ScoreCache {
public:
    explicit ScoreCache(std::size_t bytes)
        : slots_{std::bit_floor(std::clamp<std::size_t>(bytes / sizeof(std::uint64_t), 1, most_slots))} {}

    Score look_up(std::uint64_t key, const auto& evaluate) {
        const std::atomic_ref shared{slot(key)};
        std::uint64_t known = shared.load(std::memory_order_relaxed);
        if (known >> 32 != key >> 32) {
            known = key >> 32 << 32 | static_cast<std::uint32_t>(evaluate());
            shared.store(known, std::memory_order_relaxed);
        }
        return static_cast<Score>(known);
    }

    std::uint64_t& slot(std::uint64_t key) const { return slots_[key & (slots_.size() - 1)]; }

private:
    static constexpr std::size_t most_slots = 1 << 15;

    LargeArray<std::uint64_t> slots_;
};

}  // namespace caro::engine
