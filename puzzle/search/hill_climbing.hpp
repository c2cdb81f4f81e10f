#pragma once

#include <optional>

#include "common/random.hpp"
#include "puzzle/search/context.hpp"

namespace caro::puzzle {

// The third of the three loops: move to a better successor while there is one. The four algorithms differ in
// which successor they choose and in what they do when stuck.
template <Problem P, class Observer>
class HillClimbing {
public:
    using Shared = Context<P, Observer>;
    using State = typename P::State;

    explicit HillClimbing(Shared& context)
        : context_{context},
          problem_{context.problem},
          observer_{context.observer},
          options_{context.options} {}

    // However it ends, it leaves the way that it went.
    bool climb() {
        try {
            const bool found = climb_from({context_.begin()});
            leave_way();
            return found;
        } catch (const LimitReached&) {
            leave_way();
            throw;
        }
    }

private:
    struct Step : Shared::Origin {
        int tried = 0;  // successors that have been looked at
    };

    bool climb_from(const Step& start) {
        enter(start, Event::take);
        for (int jumps = 0; !problem_.is_goal(path_.back().state);) {
            if (is_at_depth_limit()) {
                observer_.happened(Event::depth_limit, path_.back().id);
                context_.cut_short = Limit::depth;
                if (!go_back()) {
                    return false;
                }
            }
            if (options_.algorithm == Algorithm::steepest ? move_to_best() : move_to_first_better()) {
                continue;
            }
            observer_.happened(saw_equal_ ? Event::plateau : Event::local_optimum, path_.back().id);
            const bool may_jump = options_.algorithm == Algorithm::hill_jump && jumps++ < options_.jumps;
            if (may_jump ? !jump() : !go_back()) {
                return false;
            }
        }
        observer_.happened(Event::goal, path_.back().id);
        return true;
    }

    bool move_to_first_better() {
        Step& here = path_.back();
        const Cost h = problem_.h(here.state);
        if (here.tried == 0) {
            context_.meter.count_expansion();
        }
        saw_equal_ = false;
        std::optional<Step> chosen;
        int seen = 0;
        problem_.any_successor(here.state, [&](const State& next, Cost step) {
            if (++seen <= here.tried) {
                return false;
            }
            ++here.tried;
            ++context_.meter.counts.generated;
            if (problem_.is_goal(next) || problem_.h(next) < h) {
                chosen = child(next, step);
            } else {
                saw_equal_ = saw_equal_ || problem_.h(next) == h;
                observer_.made(Event::not_better, problem_, next, here.g + step, here.id);
            }
            return chosen.has_value();
        });
        return chosen && enter(*chosen, Event::take);
    }

    // Of equal improvements the first is taken. A sideways move is drawn at random, or it would go to and
    // fro.
    bool move_to_best() {
        const Step& here = path_.back();
        const Cost h = problem_.h(here.state);
        context_.meter.count_expansion();
        Cost best = h;
        int chosen = -1;
        int equals = 0;
        int seen = 0;
        problem_.any_successor(here.state, [&](const State& next, Cost /*step*/) {
            const Cost estimate = problem_.h(next);
            if (estimate < best || (estimate == h && best == h && random_.below(++equals) == 0)) {
                best = estimate;
                chosen = seen;
            }
            ++seen;
            return false;
        });
        context_.meter.counts.generated += seen;
        saw_equal_ = equals > 0;
        sideways_ = best < h ? 0 : sideways_ + 1;
        const std::optional<Step> next = pick(sideways_ <= options_.sideways ? chosen : -1, true);
        return next && enter(*next, best < h ? Event::take : Event::sideways);
    }

    bool go_back() {
        if (options_.algorithm != Algorithm::hill_backtrack || path_.size() == 1) {
            return false;
        }
        path_.pop_back();
        observer_.happened(Event::go_back, path_.back().id);
        return true;
    }

    bool jump() {
        int moves = 0;
        for (; moves < options_.jump_length && !problem_.is_goal(path_.back().state) && !is_at_depth_limit();
             ++moves) {
            int count = 0;
            problem_.any_successor(path_.back().state, [&](const State& /*next*/, Cost /*step*/) {
                ++count;
                return false;
            });
            if (count == 0) {
                break;
            }
            context_.meter.count_expansion();
            ++context_.meter.counts.generated;
            enter(*pick(random_.below(count), false), Event::jump);
        }
        return moves > 0;
    }

    // The successor in that place, if there is one. An observer may be shown the others too.
    std::optional<Step> pick(int place, bool show_others) {
        std::optional<Step> chosen;
        int seen = 0;
        problem_.any_successor(path_.back().state, [&](const State& next, Cost step) {
            if (seen++ == place) {
                chosen = child(next, step);
            } else if (show_others) {
                observer_.made(Event::not_better, problem_, next, path_.back().g + step, path_.back().id);
            }
            return chosen && !Observer::listens;
        });
        return chosen;
    }

    Step child(const State& state, Cost step) {
        const Step& here = path_.back();
        return {{state, here.g + step, here.depth + 1,
                 observer_.made(Event::add, problem_, state, here.g + step, here.id)}};
    }

    bool enter(const Step& step, Event event) {
        path_.push_back(step);
        observer_.happened(event, step.id);
        context_.meter.count_stored(path_.size());
        return true;
    }

    bool is_at_depth_limit() const { return options_.max_depth && path_.back().depth >= *options_.max_depth; }

    void leave_way() {
        for (; !path_.empty(); path_.pop_back()) {
            context_.way_back.push_back(path_.back().state);
        }
    }

    Shared& context_;
    const P& problem_;
    Observer& observer_;
    const Options& options_;
    Random random_{mix_bits(options_.seed)};
    std::vector<Step> path_;
    int sideways_ = 0;
    bool saw_equal_ = false;
};

}  // namespace caro::puzzle
