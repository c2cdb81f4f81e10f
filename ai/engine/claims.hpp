#pragma once

#include <array>
#include <atomic>
#include <cstdint>

namespace caro::engine {

// The positions that some thread is searching now. The threads walk the same tree in the same order, so each
// leaves a claimed move for last, by when its result is in the table (ABDADA). A claim that is lost in a
// collision or a race costs only time.
class Claims {
public:
    bool has(std::uint64_t key) const { return slots_[key % slots_.size()].load(relaxed) == key; }
    void add(std::uint64_t key) { slots_[key % slots_.size()].store(key, relaxed); }
    void remove(std::uint64_t key) { slots_[key % slots_.size()].store(0, relaxed); }

private:
    static constexpr std::memory_order relaxed = std::memory_order_relaxed;

    std::array<std::atomic<std::uint64_t>, 4096> slots_{};
};

}  // namespace caro::engine
