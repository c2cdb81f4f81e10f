#include "ai/classic/race.hpp"

#include <algorithm>
#include <map>

#include "ai/classic/estimate.hpp"

namespace caro::classic {
namespace {

// A short search is repeated for about `span` seconds in all, and its median time taken.
Measurement measure_fairly(AnyGame& game, Algorithm algorithm, int depth, const Budget& budget, double span) {
    constexpr std::size_t most_repeats = 15;
    Measurement first = measure(game, algorithm, depth, budget);
    std::vector times{first.seconds};
    for (double spent = first.seconds; first.choice && spent < span && times.size() < most_repeats;
         spent += times.back()) {
        times.push_back(measure(game, algorithm, depth).seconds);
    }
    const auto middle = times.begin() + (std::ssize(times) - 1) / 2;
    std::ranges::nth_element(times, middle);
    first.seconds = *middle;
    return first;
}

class Race {
public:
    Race(RacePlan plan, const std::stop_token& stop, const std::function<void(const Lap&)>& report)
        : plan_{std::move(plan)}, stop_{stop}, report_{report} {}

    void run() {
        for (int depth = plan_.first_depth; depth <= plan_.last_depth; ++depth) {
            for (const Algorithm algorithm : plan_.algorithms) {
                Lap lap{{algorithm, depth, std::nullopt, {}, 0},
                        LapStatus::skipped,
                        expected_seconds(algorithm, depth)};
                if (!exhausted_[algorithm]) {
                    run_lap(lap);
                }
                report_(lap);
                if (lap.status == LapStatus::stopped) {
                    return;
                }
            }
        }
    }

private:
    double expected_seconds(Algorithm algorithm, int depth) {
        std::vector<Measurement>& shallower = finished_[algorithm];
        if (shallower.empty()) {
            shallower =
                sample_depths(plan_.positions[plan_.positions.size() / 2], algorithm, depth - 1, stop_);
        }
        return shallower.empty()
                   ? 0
                   : extrapolate_seconds(shallower, depth) * static_cast<double>(plan_.positions.size());
    }

    void run_lap(Lap& lap) {
        constexpr double timing_span = 0.02;
        const Stopwatch stopwatch;
        Measurement& total = lap.measured;
        lap.status = LapStatus::running;
        report_(lap);

        Budget budget{.stop = stop_, .progress = [&](const Counts& so_far) {
                          Lap live = lap;
                          live.measured.counts += so_far;
                          live.measured.seconds = stopwatch.seconds();
                          report_(live);
                      }};
        if (plan_.time_limit) {
            budget.deadline = Stopwatch::Clock::now() + *plan_.time_limit;
        }
        const std::size_t count = plan_.positions.size();
        for (AnyGame& position : plan_.positions) {
            const Measurement one = measure_fairly(position, total.algorithm, total.depth, budget,
                                                   timing_span / static_cast<double>(count));
            total.counts += one.counts;
            total.seconds += one.seconds;
            total.choice = count == 1 ? one.choice : std::nullopt;
            if (!one.choice) {
                lap.status = stop_.stop_requested() ? LapStatus::stopped : LapStatus::out_of_time;
                exhausted_[total.algorithm] = true;
                break;
            }
        }
        for (std::uint64_t* const sum : {&total.counts.nodes, &total.counts.leaves, &total.counts.cutoffs}) {
            *sum = (*sum + count / 2) / count;
        }
        total.seconds /= static_cast<double>(count);
        if (lap.status == LapStatus::running) {
            lap.status = LapStatus::finished;
            finished_[total.algorithm].push_back(total);
        }
    }

    RacePlan plan_;
    const std::stop_token& stop_;
    const std::function<void(const Lap&)>& report_;
    std::map<Algorithm, std::vector<Measurement>> finished_;
    std::map<Algorithm, bool> exhausted_;
};

}  // namespace

void race(RacePlan plan, const std::stop_token& stop, const std::function<void(const Lap&)>& report) {
    Race{std::move(plan), stop, report}.run();
}

double best_case_nodes(double branching, int depth) {
    double nodes = 0;
    for (int level = 0; level <= depth; ++level) {
        const int half = level / 2;
        nodes += std::pow(branching, level - half) + std::pow(branching, half) - 1;
    }
    return nodes;
}

}  // namespace caro::classic
