#pragma once

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <exception>
#include <functional>
#include <limits>
#include <optional>
#include <stop_token>

#include "common/stopwatch.hpp"

namespace caro::classic {

struct Counts {
    std::uint64_t nodes = 0;    // positions entered, the root too
    std::uint64_t leaves = 0;   // nodes that were evaluated or ended the game
    std::uint64_t cutoffs = 0;  // times α ≥ β, even at a last child

    bool operator==(const Counts&) const = default;
    void operator+=(const Counts& more) {
        nodes += more.nodes;
        leaves += more.leaves;
        cutoffs += more.cutoffs;
    }
};

// When a search must give up.
struct Budget {
    std::stop_token stop;
    std::optional<Stopwatch::Clock::time_point> deadline;
    std::uint64_t nodes = std::numeric_limits<std::uint64_t>::max();
    std::function<void(const Counts&)> progress;  // about every tenth of a second
};

// Unwinds a search that has spent its budget, which keeps the checks out of the algorithms.
struct OutOfBudget : std::exception {};

// Counts what a search does, and ends it when the budget is spent.
class Meter {
public:
    explicit Meter(const Budget& budget) : budget_{budget} {}

    void count_node() {
        if (counts.nodes == next_check_) [[unlikely]] {
            check();
        }
        ++counts.nodes;
    }

    Counts counts;

private:
    void check() {
        constexpr std::uint64_t nodes_between_checks = 2048;
        constexpr std::chrono::milliseconds report_interval{100};
        const auto now = Stopwatch::Clock::now();
        if (budget_.stop.stop_requested() || counts.nodes >= budget_.nodes ||
            (budget_.deadline && now >= *budget_.deadline)) {
            throw OutOfBudget{};
        }
        if (budget_.progress && now - last_report_ >= report_interval) {
            last_report_ = now;
            budget_.progress(counts);
        }
        next_check_ = std::min(counts.nodes + nodes_between_checks, budget_.nodes);
    }

    const Budget& budget_;
    std::uint64_t next_check_ = 0;
    Stopwatch::Clock::time_point last_report_ = Stopwatch::Clock::now();
};

}  // namespace caro::classic
