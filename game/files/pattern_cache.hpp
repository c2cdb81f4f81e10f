#pragma once

#include <filesystem>
#include <mutex>

#include "puzzle/problems/tiles.hpp"

namespace caro {

// Pattern databases, built on first use and kept in the user's cache folder. A damaged file is built again,
// and one that cannot be written is simply built the next time too. Safe to share between threads.
class PatternCache {
public:
    explicit PatternCache(std::filesystem::path folder) : folder_{std::move(folder)} {}

    // The large tables once the user has had them built, and otherwise the small.
    puzzle::TileHeuristic best_heuristic(const puzzle::TileBoard& goal) const;

    // The puzzle with whatever its heuristic needs. None if the building was stopped.
    std::optional<puzzle::Tiles> prepare(const puzzle::TileBoard& start, const puzzle::TileBoard& goal,
                                         puzzle::TileHeuristic heuristic, int threads,
                                         const std::stop_token& stop,
                                         const std::function<void(double)>& progress);

private:
    std::filesystem::path folder_;
    std::timed_mutex mutex_;
    std::vector<std::shared_ptr<const puzzle::PatternDatabase>> loaded_;
};

}  // namespace caro
