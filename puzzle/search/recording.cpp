#include "puzzle/search/recording.hpp"

#include <tuple>

namespace caro::puzzle {

// On a large map most successors are repeats, and by then nobody is reading them one by one.
bool Recording::has_room_for(Event event) {
    constexpr std::size_t nodes_with_repeats = 20'000;
    constexpr std::size_t numbers_per_node = 8;
    if (event == Event::repeat && nodes_.size() >= nodes_with_repeats) {
        return false;
    }
    full_ = std::ssize(nodes_) >= most_nodes_ || states_.numbers() >= numbers_per_node * most_nodes_;
    if (full_) {
        throw LimitReached{Limit::memory};
    }
    return true;
}

Recording::Id Recording::add(Event event, Cost g, Cost h, Id parent, Rank rank, Id replaced) {
    if (event == Event::start) {  // of the search, or of a new iteration
        for (; first_alive_ < std::ssize(nodes_); ++first_alive_) {
            forget({first_alive_});
        }
        visits_ = 0;
    }
    Node node{.parent = parent.index,
              .depth = parent.index == none ? 0 : nodes_[parent.index].depth + 1,
              .layer = layer_,
              .made = now(),
              .origin = event,
              .g = g,
              .h = h,
              .rank = rank};
    Cost old_g = 0;
    if (replaced.index != none) {
        const Node& old = nodes_[replaced.index];
        old_g = old.g;
        if (event != Event::repeat) {
            node.taken = event != Event::reopen && old.taken != never ? now() : never;
            forget(replaced);
        }
    }
    node.gone = event >= Event::repeat ? now() : never;
    open_ += node.is_open(now()) ? 1 : 0;
    nodes_.push_back(node);
    const int index = static_cast<int>(nodes_.size()) - 1;
    beats_.push_back({event, index, open_, old_g});
    return {index};
}

void Recording::happened(Event event, Id node, Cost figure) {
    if (event == Event::take || event == Event::sideways || event == Event::jump) {
        Node& taken = nodes_[node.index];
        open_ -= taken.is_open(now()) ? 1 : 0;
        taken.taken = now();
        taken.visit = ++visits_;
        takings_.push_back(now());
    }
    beats_.push_back({event, node.index, open_, figure});
}

void Recording::forget(Id node) {
    Node& forgotten = nodes_[node.index];
    open_ -= forgotten.is_open(now()) ? 1 : 0;
    forgotten.gone = std::min(forgotten.gone, now());
}

std::vector<int> Recording::open_at(int beat) const {
    std::vector<int> open;
    for (int index = 0; index < std::ssize(nodes_) && nodes_[index].made <= beat; ++index) {
        if (nodes_[index].is_open(beat)) {
            open.push_back(index);
        }
    }
    std::ranges::sort(
        open, {}, [this](int index) { return std::tuple{-nodes_[index].layer, nodes_[index].rank, index}; });
    return open;
}

std::vector<int> Recording::closed_at(int beat) const {
    std::vector<int> closed;
    for (int moment = 0; moment <= beat; ++moment) {
        if (const int node = beats_[moment].node;
            node != none && nodes_[node].taken == moment && nodes_[node].is_closed(beat)) {
            closed.push_back(node);
        }
    }
    return closed;
}

}  // namespace caro::puzzle
