#pragma once

#include <functional>
#include <vector>

#include "ai/classic/any_game.hpp"

namespace caro::classic {

struct RacePlan {
    std::vector<AnyGame> positions;  // with more than one, every figure is their mean
    std::vector<Algorithm> algorithms;
    int first_depth = 1;
    int last_depth = 1;
    std::optional<std::chrono::milliseconds> time_limit;  // for each lap
};

enum class LapStatus : std::uint8_t { finished, running, stopped, out_of_time, skipped };

inline constexpr Names<LapStatus, 5> lap_status_names{
    {"finished", "running", "stopped", "time-limit", "skipped"}};

// One algorithm at one depth. Unless it finished, its figures are only what it had reached.
struct Lap {
    Measurement measured;  // with a choice only if it finished, on a single position
    LapStatus status;
    double expected_seconds;  // for all the positions, from the shallower depths

    bool finished() const { return status == LapStatus::finished; }
};

// Runs one lap at a time on this thread, depth by depth. `report` hears of each lap as it starts, as it runs
// and once when it has ended. An algorithm that has run out of time skips the deeper laps.
void race(RacePlan plan, const std::stop_token& stop, const std::function<void(const Lap&)>& report);

// Knuth and Moore: the fewest nodes that alpha-beta can enter in a tree with b moves everywhere.
double best_case_nodes(double branching, int depth);

}  // namespace caro::classic
