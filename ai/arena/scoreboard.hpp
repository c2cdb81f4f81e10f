#pragma once

#include <map>
#include <set>

#include "ai/arena/match_game.hpp"
#include "ai/arena/rating.hpp"

namespace caro::arena {

struct Conduct {
    std::array<int, fault_names.names.size()> faults{};
    int broken_promises = 0;
    TimeSpent time;
};

// The results of a match, for its first entrant. A game that ended in a fault says nothing of strength, so it
// counts only in its loser's conduct.
class Scoreboard {
public:
    // A game that is already counted is ignored. Throws InputError for one played under other conditions.
    void add(const MatchGame& played);

    bool has(std::uint64_t pair, Side side_of_a) const { return counted_.contains({pair, side_of_a}); }
    int games() const { return static_cast<int>(counted_.size()); }
    std::vector<PairScore> pairs() const;

    std::string conditions;
    int wins = 0;
    int losses = 0;
    int draws = 0;
    std::array<Conduct, 2> conduct{};

private:
    std::set<std::pair<std::uint64_t, Side>> counted_;
    std::map<std::uint64_t, PairScore> pairs_;
};

}  // namespace caro::arena
