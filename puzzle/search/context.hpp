#pragma once

#include <absl/container/flat_hash_set.h>

#include "puzzle/search/meter.hpp"
#include "puzzle/search/observer.hpp"

namespace caro::puzzle {

// What the loops of one search share, so that one can go on where another stopped.
template <class P, class Observer>
struct Context {
    using State = typename P::State;
    using Id = typename Observer::Id;

    // Where a loop begins.
    struct Origin {
        State state;
        Cost g;
        int depth;
        [[no_unique_address]] Id id;
    };

    const P& problem;
    const Options& options;
    Observer& observer;
    Meter meter{};

    absl::flat_hash_set<State> on_path{};  // the states above the loop that is running
    std::uint64_t held_above = 0;          // the nodes that the loops above it hold
    Limit cut_short = Limit::none;  // set when part of the space is left out, so failure proves nothing

    // Filled from the goal backwards, as the loops return.
    std::vector<State> way_back{};

    Origin begin() {
        const State start = problem.start();
        observer.begin_layer();
        return {start, 0, 0, observer.made(Event::start, problem, start, 0, {})};
    }
};

}  // namespace caro::puzzle
