#pragma once

#include <vector>

#include <absl/container/flat_hash_set.h>

#include "puzzle/search/problem.hpp"

namespace caro::puzzle {

inline constexpr int no_node = -1;

// Finds a state's node in a list of nodes, which holds the only copy of the state.
template <class P, class Node>
class NodeIndex {
public:
    using State = typename P::State;

    NodeIndex(const P& /*problem*/, const std::vector<Node>& nodes)
        : nodes_{nodes}, places_{0, ByState{&nodes}, ByState{&nodes}} {}

    // Keeps the table's memory, which clear() would give back.
    void clear() { places_.erase(places_.begin(), places_.end()); }
    void insert(int place) { places_.insert(Place{place, hash_of(nodes_[place].state)}); }
    void erase(int place) { places_.erase(nodes_[place].state); }
    int find(const State& state) const {
        const auto found = places_.find(state);
        return found == places_.end() ? no_node : found->index;
    }

private:
    // It keeps its hash, so that the table can grow without reading every node again.
    struct Place {
        int index;
        std::uint32_t hash;
    };

    static std::uint32_t hash_of(const State& state) {
        return static_cast<std::uint32_t>(absl::Hash<State>{}(state));
    }

    // The hash with one argument, and the equality with two.
    struct ByState {
        using is_transparent = void;  // NOLINT(readability-identifier-naming)

        const State* state(Place place) const { return &(*nodes)[place.index].state; }
        static const State* state(const State& state) { return &state; }
        std::size_t operator()(Place place) const { return place.hash; }
        std::size_t operator()(const State& state) const { return hash_of(state); }
        bool operator()(const auto& a, const auto& b) const { return *state(a) == *state(b); }

        const std::vector<Node>* nodes;
    };

    const std::vector<Node>& nodes_;
    absl::flat_hash_set<Place, ByState, ByState> places_;
};

// Places are offset by the nodes of all earlier searches, so the array needs no clearing between them.
template <Numbered P, class Node>
class NodeIndex<P, Node> {
public:
    NodeIndex(const P& problem, const std::vector<Node>& nodes) : problem_{problem}, nodes_{nodes} {}

    void clear() {
        offset_ = next_offset_;
        if (places_.size() != problem_.state_count() || offset_ > std::numeric_limits<int>::max() / 2) {
            places_.assign(problem_.state_count(), no_node);
            offset_ = next_offset_ = 0;
        }
    }
    void insert(int place) {
        places_[problem_.number(nodes_[place].state)] = offset_ + place;
        next_offset_ = offset_ + place + 1;
    }
    void erase(int place) { places_[problem_.number(nodes_[place].state)] = no_node; }

    int find(const typename P::State& state) const {
        return std::max(places_[problem_.number(state)] - offset_, no_node);
    }

private:
    const P& problem_;
    const std::vector<Node>& nodes_;
    std::vector<int> places_;
    int offset_ = 0;
    int next_offset_ = 0;
};

}  // namespace caro::puzzle
