#pragma once

#include "puzzle/search/depth_first.hpp"
#include "puzzle/search/frontier.hpp"

namespace caro::puzzle {

// The memory-bounded searches, put together from the frontier loop and the depth-first loop. None lets an
// OPEN pass M0 by more than one node's successors.
template <Problem P, class Observer>
class Hybrids {
public:
    using Shared = Context<P, Observer>;
    using Origin = typename Shared::Origin;

    explicit Hybrids(Shared& context) : context_{context} {}

    bool best_then_backtrack() {
        return best_first_then(context_.begin(),
                               [this](const Origin& node) { return depth_first_.backtrack(node); });
    }

    bool backtrack_then_best() {
        return depth_first_.to_depth(context_.begin(), context_.options.d0, [this](const Origin& node) {
            context_.observer.happened(Event::best_first_below, node.id);
            context_.held_above = node.depth;
            const Ending ending = best_first(node);
            context_.held_above = 0;
            if (ending == Ending::full) {
                context_.cut_short = Limit::dropped;
                keep_best(0);
            }
            return ending == Ending::found;
        });
    }

    bool local_best(const Origin& origin) {
        if (origin.depth >= Options::deepest / 2) {  // each level takes more stack than a depth-first one
            throw LimitReached{Limit::depth};
        }
        return best_first_then(origin, [this](const Origin& node) {
            context_.observer.happened(Event::best_first_below, node.id);
            return local_best(node);
        });
    }

    bool staged() {
        const int most = context_.options.memory;
        Ending ending = best_first(context_.begin());
        for (int trunk = 0; ending == Ending::full; ending = frontier_.run(most)) {
            keep_best(std::max(1, most / 4), trunk);
            trunk = grown(trunk);
        }
        return ending == Ending::found;
    }

private:
    using BestFirst = Frontier<P, Observer, Priority::f, Shorter::reopen>;
    using Node = typename BestFirst::Node;

    Ending best_first(const Origin& origin) {
        frontier_.begin(origin);
        return frontier_.run(context_.options.memory);
    }

    // Best-first until OPEN is full; then `go_on` from each of its nodes, best first.
    bool best_first_then(const Origin& origin, const std::function<bool(const Origin&)>& go_on) {
        if (const Ending ending = best_first(origin); ending != Ending::full) {
            return ending == Ending::found;
        }
        const std::vector<Node> nodes = frontier_.nodes();
        context_.held_above += nodes.size();
        for (const int place : frontier_.open_nodes_best_first()) {
            const auto for_each_ancestor = [&](auto&& act) {
                for (int above = nodes[place].parent; above != no_node; above = nodes[above].parent) {
                    act(nodes[above].state);
                }
            };
            for_each_ancestor([this](const auto& state) { context_.on_path.insert(state); });
            if (go_on({nodes[place].state, nodes[place].g, nodes[place].depth, nodes[place].id})) {
                for_each_ancestor([this](const auto& state) { context_.way_back.push_back(state); });
                return true;
            }
            for_each_ancestor([this](const auto& state) { context_.on_path.erase(state); });
        }
        context_.held_above -= nodes.size();
        return false;
    }

    // Keeps the best `count` nodes of OPEN and their paths, and drops everything else after the first `trunk`
    // nodes.
    void keep_best(std::size_t count, int trunk = 0) {
        const std::span nodes = std::span{frontier_.nodes()}.subspan(trunk);
        std::vector<int> best = frontier_.open_nodes_best_first(trunk);
        if (best.size() > count) {
            best.resize(count);
            context_.cut_short = Limit::dropped;
        }
        std::vector<bool> wanted(nodes.size());
        for (int place : best) {
            for (; place >= trunk && !wanted[place - trunk]; place = nodes[place - trunk].parent) {
                wanted[place - trunk] = true;
            }
        }
        std::vector<Node> kept;
        std::vector<int> new_place(nodes.size());
        for (std::size_t place = 0; place < nodes.size(); ++place) {
            new_place[place] = trunk + static_cast<int>(kept.size());
            if (wanted[place]) {
                kept.push_back(nodes[place]);
            } else {
                context_.observer.forget(nodes[place].id);
            }
        }
        for (Node& node : kept) {
            node.parent = node.parent < trunk ? node.parent : new_place[node.parent - trunk];
        }
        context_.observer.happened(Event::drop, frontier_.nodes().front().id, std::ssize(best));
        frontier_.adopt(kept, trunk);
    }

    // The trunk is the path that all of OPEN shares. Nothing in it can change, so no stage need look at it
    // again.
    int grown(int trunk) const {
        const std::vector<Node>& nodes = frontier_.nodes();
        std::vector<int> siblings(nodes.size() - trunk + 1);
        const auto family_of = [&, first = trunk](const Node& node) { return node.parent + 1 - first; };
        for (const Node& node : std::span{nodes}.subspan(trunk)) {
            ++siblings[family_of(node)];
        }
        while (!nodes[trunk].open && nodes[trunk].parent == trunk - 1 &&
               siblings[family_of(nodes[trunk])] == 1) {
            ++trunk;
        }
        return trunk;
    }

    Shared& context_;
    BestFirst frontier_{context_};
    DepthFirst<P, Observer> depth_first_{context_};
};

}  // namespace caro::puzzle
