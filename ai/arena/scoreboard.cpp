#include "ai/arena/scoreboard.hpp"

namespace caro::arena {

void Scoreboard::add(const MatchGame& played) {
    if (conditions.empty()) {
        conditions = played.conditions;
    } else if (conditions != played.conditions) {
        throw InputError("it holds games of another match: {}", excerpt(played.conditions, 300));
    }
    if (!counted_.insert({played.pair, played.side_of_a}).second) {
        return;
    }
    const std::optional<Side> winner = played.game.result()->winner;
    for (const Side side : sides) {
        Conduct& own = conduct[side == played.side_of_a ? 0 : 1];
        own.time.add(played.time[side]);
        own.broken_promises += played.broke_promise[side] ? 1 : 0;
        if (played.fault && winner != side) {
            ++own.faults[static_cast<int>(*played.fault)];
        }
    }
    if (played.fault) {
        return;
    }
    PairScore& pair = pairs_[played.pair];
    ++pair.games;
    if (!winner) {
        ++draws;
        pair.points += 0.5;
    } else if (winner == played.side_of_a) {
        ++wins;
        pair.points += 1;
    } else {
        ++losses;
    }
}

std::vector<PairScore> Scoreboard::pairs() const {
    std::vector<PairScore> scores;
    scores.reserve(pairs_.size());
    for (const auto& [number, score] : pairs_) {
        scores.push_back(score);
    }
    return scores;
}

}  // namespace caro::arena
