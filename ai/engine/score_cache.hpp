#pragma once

#include <atomic>
#include <vector>

#include "ai/engine/types.hpp"

namespace caro::engine {

// The network's recent scores, for all threads: each iteration meets the last one's positions.
class ScoreCache {
public:
    Score look_up(std::uint64_t key, const auto& evaluate) {
        std::atomic<std::uint64_t>& slot = slots_[key % size];
        std::uint64_t known = slot.load(std::memory_order_relaxed);
        if (known >> 32 != key >> 32) {
            known = key >> 32 << 32 | static_cast<std::uint32_t>(evaluate());
            slot.store(known, std::memory_order_relaxed);
        }
        return static_cast<Score>(known);
    }

private:
    static constexpr std::size_t size = 1 << 15;

    using Slots = std::vector<std::atomic<std::uint64_t>>;
    Slots slots_ = Slots(size);
};

}  // namespace caro::engine
