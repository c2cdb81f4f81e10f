#pragma once

#include <vector>

#include "puzzle/search/meter.hpp"
#include "puzzle/search/observer.hpp"

namespace caro::puzzle {

// The observer that keeps a search. A node never changes: a shorter way to a state is a new node that takes
// the old one's place. Each knows the beats at which it came, was taken and went, so OPEN and CLOSED at any
// beat are looked up, not replayed.
class Recording {
public:
    static constexpr bool listens = true;
    static constexpr int never = std::numeric_limits<int>::max();
    static constexpr int none = -1;

    struct Id {
        int index = none;
    };

    struct Node {
        int parent;
        int depth;
        int layer;
        int made;
        int taken = never;
        int gone = never;
        int visit = 0;  // its place in the order of taking, from 1
        Event origin;
        Cost g;
        Cost h;
        Rank rank;

        bool is_repeat() const { return origin == Event::repeat || origin == Event::on_path; }
        bool is_open(int beat) const { return made <= beat && beat < std::min(taken, gone); }
        bool is_closed(int beat) const { return taken <= beat && beat < gone; }
    };

    struct Beat {
        Event event;
        int node;
        int open;     // the size of OPEN afterwards
        Cost figure;  // a bound, a count, or the g that a shorter way replaces
    };

    // The search is ended, as by a limit on memory, once this many nodes have been made.
    explicit Recording(int most_nodes) : most_nodes_{most_nodes} {}

    Id made(Event event, const auto& problem, const auto& state, Cost g, Id parent, Rank rank = {},
            Id replaced = {none}) {
        if (!has_room_for(event)) {
            return {};
        }
        states_.push_back(problem, state);
        return add(event, g, problem.h(state), parent, rank, replaced);
    }
    void happened(Event event, Id node, Cost figure = 0);
    void begin_layer() { ++layer_; }
    void forget(Id node);

    bool is_full() const { return full_; }
    const std::vector<Node>& nodes() const { return nodes_; }
    const std::vector<Beat>& beats() const { return beats_; }
    Code state(int node) const { return states_[node]; }

    // OPEN in the order it would be taken, and CLOSED in the order it was.
    std::vector<int> open_at(int beat) const;
    std::vector<int> closed_at(int beat) const;

    // The beats at which a node is taken.
    const std::vector<int>& takings() const { return takings_; }

private:
    bool has_room_for(Event event);
    Id add(Event event, Cost g, Cost h, Id parent, Rank rank, Id replaced);
    int now() const { return static_cast<int>(beats_.size()); }

    int most_nodes_;
    bool full_ = false;
    int layer_ = 0;
    int open_ = 0;
    int first_alive_ = 0;
    int visits_ = 0;
    std::vector<Node> nodes_;
    StateList states_;
    std::vector<Beat> beats_;
    std::vector<int> takings_;
};

}  // namespace caro::puzzle
