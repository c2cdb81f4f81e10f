#pragma once

#include <functional>
#include <utility>

#include "puzzle/search/context.hpp"

namespace caro::puzzle {

// The second of the three loops: backtracking, within a bound on depth and a bound on f.
//
// A problem may give each successor a type of its own. The recursion is then compiled once for each type, so
// whatever the type knows, such as where the blank is, costs nothing at run time.
template <class P, class Observer>
class DepthFirst {
public:
    using Shared = Context<P, Observer>;
    using Origin = typename Shared::Origin;
    using Id = typename Observer::Id;

    explicit DepthFirst(Shared& context) : context_{context} {}

    // Plain backtracking.
    bool backtrack(const Origin& origin) {
        return to_depth(origin, deepest(), [this](const Origin& leaf) { return give_up(leaf); });
    }

    // Hands each node at `depth` to `go_on`, which says whether it found the goal below it.
    bool to_depth(const Origin& origin, int depth, std::function<bool(const Origin&)> go_on) {
        depth_bound_ = std::min(depth, deepest());
        at_depth_bound_ = std::move(go_on);
        f_bound_ = unreachable;
        depth_reached_ = 0;
        return visit<true>(origin.state, origin.g, origin.depth, origin.id);
    }

    bool deepen_by_depth() {
        for (int depth = 0;; ++depth) {
            bool more_below = false;
            const Origin origin = context_.begin();
            context_.observer.happened(Event::new_bound, origin.id, depth * context_.problem.unit());
            const auto note = [&](const Origin& leaf) {
                more_below = true;
                return give_up(leaf);
            };
            context_.cut_short = Limit::none;
            if (const bool found = to_depth(origin, depth, note);
                found || !more_below || depth == deepest()) {
                return found;
            }
        }
    }

    // IDA*: each bound is the least f that passed the one before.
    bool deepen_by_f() {
        depth_bound_ = deepest();
        at_depth_bound_ = [this](const Origin& leaf) { return give_up(leaf); };
        for (next_f_bound_ = context_.problem.h(context_.problem.start()); next_f_bound_ != unreachable;) {
            f_bound_ = std::exchange(next_f_bound_, unreachable);
            const Origin origin = context_.begin();
            context_.observer.happened(Event::new_bound, origin.id, f_bound_);
            if (visit<!RareCycles<P>>(origin.state, 0, 0, origin.id)) {
                return true;
            }
        }
        return false;
    }

private:
    int deepest() const {
        return std::min(context_.options.max_depth.value_or(Options::deepest), Options::deepest);
    }

    bool give_up(const Origin& leaf) {
        context_.observer.happened(Event::take, leaf.id);
        context_.observer.happened(Event::depth_limit, leaf.id);
        context_.cut_short = Limit::depth;
        return false;
    }

    // Small states go by value, and so in registers.
    template <class S>
    using Passed = std::conditional_t<sizeof(S) <= 16, S, const S&>;

    template <bool ChecksPath, class S>
    bool visit(const S& state, Cost g, int depth, Id id) {
        return search<ChecksPath, S>(state, g, depth, id);
    }

    template <bool ChecksPath, class S>
    bool search(Passed<S> state, Cost g, int depth, Id id) {
        const P& problem = context_.problem;
        if (problem.is_goal(state)) [[unlikely]] {
            context_.observer.happened(Event::take, id);
            context_.observer.happened(Event::goal, id);
            return keep(state);
        }
        if (depth >= depth_reached_ && !go_deeper(depth)) [[unlikely]] {
            return stop_at(state, g, depth, id);
        }
        context_.observer.happened(Event::take, id);
        context_.meter.count_expansion();
        if constexpr (ChecksPath) {
            context_.on_path.insert(state);
        }
        auto child_ids = announce_children<ChecksPath>(state, g, id);
        const bool found = problem.any_successor(state, [&](const auto& next, Cost step) {
            ++context_.meter.counts.generated;
            const Id child = child_ids.next();
            const Cost f = g + step + problem.h(next);
            if constexpr (ChecksPath) {
                if (context_.on_path.contains(next)) {
                    return false;
                }
            }
            if (f > f_bound_) {
                if (f < next_f_bound_) [[unlikely]] {
                    next_f_bound_ = f;
                }
                return false;
            }
            return visit<ChecksPath>(next, g + step, depth + 1, child);
        });
        if constexpr (ChecksPath) {
            context_.on_path.erase(state);
        }
        return found && keep(state);
    }

    // These three are rare, and stay out of the recursion's many copies.
    [[gnu::noinline, gnu::cold]] bool keep(typename P::State state) {
        context_.way_back.push_back(std::move(state));
        return true;
    }

    [[gnu::noinline]] bool stop_at(typename P::State state, Cost g, int depth, Id id) {
        return at_depth_bound_({std::move(state), g, depth, id});
    }

    [[gnu::noinline]] bool go_deeper(int depth) {
        if (depth >= depth_bound_) {
            return false;
        }
        depth_reached_ = depth + 1;
        context_.meter.count_stored(context_.held_above + depth + 2);
        return true;
    }

    // The ids of a node's children, which are made in a row.
    struct ChildIds {
        Id following;

        Id next() {
            if constexpr (Observer::listens) {
                return {following.index++};
            }
            return {};
        }
    };

    // The search makes successors one at a time. An observer is shown them all at once, as a course's OPEN
    // is.
    template <bool ChecksPath>
    ChildIds announce_children(const auto& state, Cost g, Id id) {
        ChildIds ids{};
        if constexpr (Observer::listens) {
            const P& problem = context_.problem;
            context_.observer.begin_layer();
            ids.following = {static_cast<int>(context_.observer.nodes().size())};
            problem.any_successor(state, [&](const auto& next, Cost step) {
                Event event = g + step + problem.h(next) > f_bound_ ? Event::over_bound : Event::add;
                event = ChecksPath && context_.on_path.contains(next) ? Event::on_path : event;
                context_.observer.made(event, problem, next, g + step, id);
                return false;
            });
        }
        return ids;
    }

    Shared& context_;
    int depth_bound_ = 0;
    int depth_reached_ = 0;  // above it, neither the bound nor the peak of memory needs a look
    Cost f_bound_ = unreachable;
    Cost next_f_bound_ = unreachable;
    std::function<bool(const Origin&)> at_depth_bound_;
};

}  // namespace caro::puzzle
