#pragma once

#include <compare>

#include "puzzle/search/problem.hpp"

namespace caro::puzzle {

// What happens in a search, one thing at a time.
enum class Event : std::uint8_t {
    // A node is made.
    start,
    add,         // it joins OPEN
    improve,     // a shorter way to a node in OPEN
    reopen,      // a shorter way to a closed node, which goes back to OPEN
    reparent,    // the same, but the node stays closed
    push_down,   // a better g comes down an edge that was generated before
    repeat,      // a known state, reached no more cheaply
    on_path,     // a state on the way from the start
    over_bound,  // f is past the bound of IDA*
    not_better,  // a local search passes it over
    // Something happens to a node.
    take,
    sideways,  // taken, though its h is no better
    jump,      // taken at random
    goal,
    depth_limit,
    local_optimum,
    plateau,
    go_back,
    best_first_below,
    // Something happens to the search.
    new_bound,
    open_full,
    drop,
    exhausted,
};

// Where a node stands in OPEN: the least is taken first.
struct Rank {
    Cost key = 0;
    Cost tie = 0;
    std::uint32_t order = 0;

    auto operator<=>(const Rank&) const = default;
};

// Hears of each event. These empty calls, and the empty Id, compile to nothing. See Recording for the other.
struct NullObserver {
    static constexpr bool listens = false;

    struct Id {};

    // Each node that is made gets an id. `replaced` is the node whose place it takes.
    static Id made(Event /*event*/, const auto& /*problem*/, const auto& /*state*/, Cost /*g*/, Id /*parent*/,
                   Rank /*rank*/ = {}, Id /*replaced*/ = {}) {
        return {};
    }
    static void happened(Event /*event*/, Id /*node*/, Cost /*figure*/ = 0) {}

    // Nodes made from now on are taken before all those waiting.
    static void begin_layer() {}
    static void forget(Id /*node*/) {}
};

}  // namespace caro::puzzle
