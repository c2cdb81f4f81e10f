#pragma once

#include <algorithm>
#include <exception>

#include "common/stopwatch.hpp"
#include "puzzle/search/options.hpp"

namespace caro::puzzle {

// Unwinds a search that must end, which keeps the checks out of the algorithms.
struct LimitReached : std::exception {
    explicit LimitReached(Limit which) : limit{which} {}
    Limit limit;
};

// Counts what a search does, and ends it at a limit.
class Meter {
public:
    void start(const Options& options, const Control& control, std::size_t bytes_per_node) {
        *this = {};
        options_ = &options;
        control_ = &control;
        most_stored_ = (static_cast<std::uint64_t>(options.max_mebibytes) << 20) / bytes_per_node;
    }

    void count_expansion() {
        if (counts.generated >= next_check_) [[unlikely]] {
            check();
        }
        ++counts.expanded;
    }

    void count_stored(std::uint64_t nodes) {
        if (nodes > counts.peak_stored) {
            counts.peak_stored = nodes;
            if (nodes > most_stored_) [[unlikely]] {
                throw LimitReached{Limit::memory};
            }
        }
    }

    void count_open(std::uint64_t nodes) { counts.peak_open = std::max(counts.peak_open, nodes); }

    double seconds() const { return stopwatch_.seconds(); }

    Counts counts;

private:
    [[gnu::noinline, gnu::cold]] void check() {
        constexpr std::uint64_t nodes_between_checks = 8192;
        constexpr double report_interval = 0.1;
        const std::uint64_t most_nodes = options_->max_nodes.value_or(Options::usual_max_nodes);
        if (control_->stop.stop_requested()) {
            throw LimitReached{Limit::stopped};
        }
        if (counts.generated >= most_nodes) {
            throw LimitReached{Limit::nodes};
        }
        if (options_->time && stopwatch_.elapsed() >= *options_->time) {
            throw LimitReached{Limit::time};
        }
        if (control_->progress && seconds() >= last_report_ + report_interval) {
            last_report_ = seconds();
            control_->progress(counts);
        }
        next_check_ = std::min(counts.generated + nodes_between_checks, most_nodes);
    }

    const Options* options_ = nullptr;
    const Control* control_ = nullptr;
    std::uint64_t most_stored_ = 0;
    std::uint64_t next_check_ = 0;
    Stopwatch stopwatch_;
    double last_report_ = 0;
};

}  // namespace caro::puzzle
