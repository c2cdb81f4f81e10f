#pragma once

#include "ai/classic/aids.hpp"
#include "ai/classic/measurement.hpp"

namespace caro::classic {

// Runs one rung of the ladder from the game's current position, and leaves the game as it found it.
template <TwoPlayerGame G, class Observer = NullObserver>
Measurement run(G& game, Algorithm algorithm, int depth, const Budget& budget = {},
                Observer&& observer = {}) {
    const Stopwatch stopwatch;
    Meter meter{budget};
    Search search{game, meter, observer};
    const Level root{depth, 0, game.root_role()};
    std::optional<Choice> choice;
    try {
        if (algorithm == Algorithm::minimax) {
            choice = search.minimax(root);
        } else if (algorithm == Algorithm::alphabeta) {
            NoAids aids;
            choice = search.alpha_beta(root, {}, aids);
        } else if (algorithm == Algorithm::ordered) {
            Ordering aids;
            choice = search.alpha_beta(root, {}, aids);
        } else {
            Caching aids;
            for (int shallower = 1; G::has_heuristic && shallower < depth; ++shallower) {
                search.alpha_beta({shallower, 0, root.role}, {}, aids);
            }
            choice = search.alpha_beta(root, {}, aids);
        }
    } catch (const OutOfBudget&) {
        choice.reset();
    }
    return {algorithm, depth, choice, meter.counts, stopwatch.seconds()};
}

}  // namespace caro::classic
