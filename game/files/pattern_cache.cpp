#include "game/files/pattern_cache.hpp"

#include <fstream>

#include "game/files/log.hpp"
#include "game/files/text_file.hpp"

namespace caro {

using namespace puzzle;

TileHeuristic PatternCache::best_heuristic(const TileBoard& goal) const {
    const PatternKey key = PatternKey::for_goal(goal, true);
    std::error_code ignored;
    return key.large && std::filesystem::exists(folder_ / key.file_name(), ignored)
               ? TileHeuristic::patterns_large
               : TileHeuristic::patterns;
}

std::optional<Tiles> PatternCache::prepare(const TileBoard& start, const TileBoard& goal,
                                           TileHeuristic heuristic, int threads, const std::stop_token& stop,
                                           const std::function<void(double)>& progress) {
    if (!needs_patterns(heuristic) || start.frame != goal.frame || !start.can_reach(goal)) {
        return Tiles{start, goal, heuristic};
    }
    std::unique_lock lock{mutex_, std::defer_lock};
    // By the system's clock, since ThreadSanitizer 12 does not see a lock that is timed by the steady one.
    while (!lock.try_lock_until(std::chrono::system_clock::now() + std::chrono::milliseconds{10})) {
        if (stop.stop_requested()) {
            return std::nullopt;
        }
    }
    const PatternKey key = PatternKey::for_goal(goal, heuristic == TileHeuristic::patterns_large);
    if (const auto found = std::ranges::find(loaded_, key, &PatternDatabase::key); found != loaded_.end()) {
        return Tiles{start, goal, heuristic, *found};
    }
    const auto database = std::make_shared<PatternDatabase>(key);
    if (std::ifstream file{folder_ / key.file_name(), std::ios::binary}; !file || !database->load(file)) {
        if (!database->build(threads, stop, progress)) {
            return std::nullopt;
        }
        try {
            write_atomically(folder_ / key.file_name(), database->to_bytes());
        } catch (const InputError& error) {
            log_problem(error.message());
        }
    }
    loaded_.push_back(database);
    return Tiles{start, goal, heuristic, database};
}

}  // namespace caro
