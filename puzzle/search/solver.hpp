#pragma once

#include <new>
#include <ranges>

#include "puzzle/search/deep_stack.hpp"
#include "puzzle/search/hill_climbing.hpp"
#include "puzzle/search/hybrids.hpp"
#include "puzzle/search/recording.hpp"

namespace caro::puzzle {

// Runs `search`, which says whether it found the goal, and gives the honest status of how it ended.
template <class P, class Observer>
Outcome conclude(Context<P, Observer>& context, const Control& control, std::size_t bytes_per_node,
                 const auto& search) {
    Outcome outcome{.bytes_per_node = bytes_per_node};
    context.meter.start(context.options, control, bytes_per_node);
    context.cut_short = Limit::none;
    context.held_above = 0;
    context.on_path.clear();
    context.way_back.clear();
    try {
        if (context.options.trust_parity && context.problem.is_plainly_unsolvable()) {
            outcome.status = Status::no_solution;
        } else if (search()) {
            outcome.status = Status::solved;
        } else {
            outcome.limit = context.cut_short;
            outcome.status = is_local(context.options.algorithm) ? Status::stuck : Status::no_solution;
            context.observer.happened(Event::exhausted, {});
        }
    } catch (const LimitReached& reached) {
        outcome.limit = reached.limit;
    } catch (const std::bad_alloc&) {
        outcome.limit = Limit::memory;
    }
    outcome.status = outcome.limit == Limit::none ? outcome.status : Status::limit;
    outcome.counts = context.meter.counts;
    outcome.seconds = context.meter.seconds();
    return outcome;
}

// Every algorithm, on one problem. A* keeps its memory from one search to the next; the problem and the
// options may be changed in between.
template <Problem P, class Observer>
class Solver {
public:
    Solver(const P& problem, const Options& options, Observer& observer)
        : context_{problem, options, observer} {}

    Outcome solve(const Control& control = {}) {
        Outcome outcome = conclude(context_, control, bytes_per_node(), [this] { return search(); });
        const P& problem = context_.problem;
        Cost cost = 0;
        const typename P::State* previous = nullptr;
        for (const auto& state : context_.way_back | std::views::reverse) {
            cost += previous != nullptr ? cost_of_step(*previous, state) : 0;
            outcome.path.push_back(problem, state);
            previous = &state;
        }
        outcome.cost = static_cast<double>(cost) / static_cast<double>(problem.unit());
        return outcome;
    }

private:
    using State = typename P::State;
    using MonotoneOpen = typename OpenForConsistentH<P>::Type;

    template <Priority Order, Shorter OnShorter, class Open = HeapOpen>
    using With = Frontier<P, Observer, Order, OnShorter, Open>;

    bool search() {
        using enum Algorithm;
        switch (context_.options.algorithm) {
            case breadth_first:
                return run(With<Priority::age, Shorter::ignore>{context_});
            case best_first:
                return run(With<Priority::h, Shorter::reparent>{context_});
            case at:
                return run(With<Priority::g, Shorter::never_known>{context_});
            case akt:
                return run(With<Priority::f, Shorter::never_known>{context_});
            case ucs:
                return run(With<Priority::g, Shorter::reopen, MonotoneOpen>{context_});
            case astar:
                return run(astar_);
            case astar_propagate:
                return run(With<Priority::f, Shorter::propagate, MonotoneOpen>{context_});
            case hill:
            case steepest:
            case hill_backtrack:
            case hill_jump:
                return HillClimbing{context_}.climb();
            case staged:
                return Hybrids{context_}.staged();
            case min_conflicts:
                throw InputError("min-conflicts is for queens only");
            default:
                break;
        }
        bool found = false;
        on_deep_stack([&] { found = search_recursively(); });
        return found;
    }

    bool search_recursively() {
        using enum Algorithm;
        switch (context_.options.algorithm) {
            case depth_first:
                return DepthFirst{context_}.backtrack(context_.begin());
            case iddfs:
                return DepthFirst{context_}.deepen_by_depth();
            case idastar:
                return DepthFirst{context_}.deepen_by_f();
            case best_then_backtrack:
                return Hybrids{context_}.best_then_backtrack();
            case backtrack_then_best:
                return Hybrids{context_}.backtrack_then_best();
            default:
                return Hybrids{context_}.local_best(context_.begin());
        }
    }

    bool run(auto&& frontier) {
        frontier.begin(context_.begin());
        return frontier.run() == Ending::found;
    }

    // A stored state may have been reached by another last move than the path's, and so not offer the next.
    Cost cost_of_step(const State& from, const State& to) const {
        Cost least = unreachable;
        context_.problem.any_successor(from, [&](const State& next, Cost step) {
            least = next == to ? std::min(least, step) : least;
            return false;
        });
        return least == unreachable ? context_.problem.unit() : least;
    }

    // With its entries in OPEN and in the index, and what a state keeps on the heap.
    std::size_t bytes_per_node() const {
        std::size_t bytes = sizeof(FrontierNode<State>) + sizeof(Rank) + 3 * sizeof(int);
        if constexpr (requires { context_.problem.heap_bytes_per_state(); }) {
            bytes += context_.problem.heap_bytes_per_state();
        }
        return bytes;
    }

    Context<P, Observer> context_;
    With<Priority::f, Shorter::reopen, MonotoneOpen> astar_{context_};
};

// With no recording, the search is compiled with no observer at all.
template <Problem P>
Outcome solve_once(const P& problem, const Options& options, const Control& control, Recording* recording) {
    NullObserver nobody;
    return recording != nullptr ? Solver{problem, options, *recording}.solve(control)
                                : Solver{problem, options, nobody}.solve(control);
}

}  // namespace caro::puzzle
