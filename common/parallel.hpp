#pragma once

#include <algorithm>
#include <atomic>
#include <thread>
#include <vector>

namespace caro {

inline int core_count() {
    constexpr int most = 256;
    return std::clamp(static_cast<int>(std::thread::hardware_concurrency()), 1, most);
}

// Calls work(0) … work(count − 1), starting them in order, on this thread and up to `threads` − 1 more.
// `work` must not throw.
void parallel_for(std::size_t count, int threads, const auto& work) {
    std::atomic<std::size_t> next = 0;
    const auto take_turns = [&] {
        for (std::size_t index = next++; index < count; index = next++) {
            work(index);
        }
    };
    std::vector<std::jthread> helpers;
    while (helpers.size() + 1 < std::min<std::size_t>(threads, count)) {
        helpers.emplace_back(take_turns);
    }
    take_turns();
}

}  // namespace caro
