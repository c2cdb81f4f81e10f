#pragma once

#include <deque>

#include "puzzle/search/context.hpp"
#include "puzzle/search/node_index.hpp"
#include "puzzle/search/open_list.hpp"

namespace caro::puzzle {

// What orders OPEN.
enum class Priority : std::uint8_t { age, g, h, f };

// What is done on reaching a known state by a shorter way.
enum class Shorter : std::uint8_t {
    never_known,  // a tree search: there is no CLOSED
    ignore,
    reparent,
    reopen,
    propagate,
};

enum class Ending : std::uint8_t { found, exhausted, full };

// Its place in the list of nodes is its age.
template <class State, class Id = NullObserver::Id>
struct FrontierNode {
    State state;
    int parent;
    Cost g;
    Cost h;
    int depth;
    bool open = true;
    [[no_unique_address]] Id id;

    FrontierNode(State its_state, int its_parent, Cost its_g, Cost its_h, int its_depth, Id its_id = {})
        : state{std::move(its_state)}, parent{its_parent}, g{its_g}, h{its_h}, depth{its_depth}, id{its_id} {}
};

// The first of the three loops: take the best node from OPEN, and add its successors.
template <Problem P, class Observer, Priority Order, Shorter OnShorter, class Open = HeapOpen>
class Frontier {
public:
    using Shared = Context<P, Observer>;
    using State = typename P::State;

    using Node = FrontierNode<State, typename Observer::Id>;

    explicit Frontier(Shared& context)
        : context_{context}, problem_{context.problem}, observer_{context.observer} {}

    void begin(const typename Shared::Origin& origin) {
        age_flip_ = context_.options.ties == Ties::newer && Order != Priority::age ? newest_first : 0;
        tie_mask_ = context_.options.ties == Ties::smaller_h ? -1 : 0;
        observer_.begin_layer();
        adopt({{origin.state, no_node, origin.g, problem_.h(origin.state), origin.depth, origin.id}});
    }

    // Goes on until the goal is taken, OPEN is empty, or an expansion leaves `most_open` nodes in it.
    [[gnu::flatten]] Ending run(int most_open = std::numeric_limits<int>::max()) {
        const int deepest = context_.options.max_depth.value_or(std::numeric_limits<int>::max());
        while (open_count_ > 0) {
            const int taken = take();
            if (problem_.is_goal(nodes_[taken].state)) {
                observer_.happened(Event::goal, nodes_[taken].id);
                for (int step = taken; step != no_node; step = nodes_[step].parent) {
                    context_.way_back.push_back(nodes_[step].state);
                }
                return Ending::found;
            }
            if (nodes_[taken].depth >= deepest) {
                observer_.happened(Event::depth_limit, nodes_[taken].id);
                context_.cut_short = Limit::depth;
                continue;
            }
            expand(taken);
            if (open_count_ >= most_open) {
                observer_.happened(Event::open_full, nodes_[taken].id, open_count_);
                return Ending::full;
            }
        }
        return Ending::exhausted;
    }

    const std::vector<Node>& nodes() const { return nodes_; }

    std::vector<int> open_nodes_best_first(int first = 0) const {
        std::vector<int> open;
        for (int place = first; place < std::ssize(nodes_); ++place) {
            if (nodes_[place].open) {
                open.push_back(place);
            }
        }
        std::ranges::sort(open, {}, [this](int place) { return rank(place); });
        return open;
    }

    // Starts again from these nodes, as they are, after the first `closed` of its own.
    void adopt(const std::vector<Node>& nodes, int closed = 0) {
        if (closed == 0) {
            index_.clear();
        }
        for (int place = closed; closed > 0 && place < std::ssize(nodes_); ++place) {
            index_.erase(place);
        }
        nodes_.erase(nodes_.begin() + closed, nodes_.end());
        nodes_.insert(nodes_.end(), nodes.begin(), nodes.end());
        open_.clear();
        open_count_ = 0;
        for (int place = closed; place < std::ssize(nodes_); ++place) {
            index_.insert(place);
            if (nodes_[place].open) {
                open_.push(rank(place));
                ++open_count_;
            }
        }
        measure();
    }

private:
    static constexpr std::uint32_t newest_first = (1U << 28) - 1;

    std::uint32_t order_of(std::uint32_t place) const { return place ^ age_flip_; }

    Rank rank(int place) const {
        const Node& node = nodes_[place];
        if (Order == Priority::f) {
            return {node.g + node.h, node.h & tie_mask_, order_of(place)};
        }
        return {std::array{Cost{0}, node.g, node.h}[static_cast<int>(Order)], 0, order_of(place)};
    }

    int take() {
        const auto place = static_cast<int>(
            order_of(open_.pop([this](std::uint32_t order) { return nodes_[order_of(order)].open; })));
        nodes_[place].open = false;
        --open_count_;
        observer_.happened(Event::take, nodes_[place].id);
        return place;
    }

    void expand(int parent) {
        context_.meter.count_expansion();
        const State state = nodes_[parent].state;  // copies, since the list may move
        const Cost g = nodes_[parent].g;
        const bool below_a_path = !open_is_monotone && !context_.on_path.empty();
        const auto visit = [&](const State& next, Cost step) {
            if (below_a_path && context_.on_path.contains(next)) {
                observer_.made(Event::on_path, problem_, next, g + step, nodes_[parent].id);
            } else {
                reach(next, g + step, parent);
            }
        };
        if constexpr (SkipsDominated<P> && open_is_monotone && !Observer::listens) {
            if (const int above = nodes_[parent].parent; above != no_node) {
                context_.meter.counts.generated +=
                    problem_.for_each_undominated(state, nodes_[above].state, visit);
                measure();
                return;
            }
        }
        problem_.any_successor(state, [&](const State& next, Cost step) {
            ++context_.meter.counts.generated;
            visit(next, step);
            return false;
        });
        measure();
        if (OnShorter == Shorter::never_known) {
            observer_.forget(nodes_[parent].id);
        }
    }

    void reach(const State& state, Cost g, int parent) {
        const int known = OnShorter == Shorter::never_known ? no_node : index_.find(state);
        if (known == no_node) {
            add(state, g, parent);
        } else if (g >= nodes_[known].g || OnShorter == Shorter::ignore) {
            observer_.made(Event::repeat, problem_, state, g, nodes_[parent].id, {}, nodes_[known].id);
        } else if (nodes_[known].open) {
            improve(known, state, g, parent, Event::improve);
        } else if (OnShorter == Shorter::reopen) {
            nodes_[known].open = true;
            ++open_count_;
            improve(known, state, g, parent, Event::reopen);
        } else {
            improve(known, state, g, parent, Event::reparent);
            if (OnShorter == Shorter::propagate) {
                push_down(known);
            }
        }
    }

    void add(const State& state, Cost g, int parent) {
        const auto place = static_cast<int>(nodes_.size());
        const Cost h = problem_.h(state);
        const int depth = nodes_[parent].depth + 1;
        nodes_.emplace_back(state, parent, g, h,
                            depth);  // in place: copying a temporary stalls the processor
        if (OnShorter != Shorter::never_known) {
            index_.insert(place);
        }
        const Rank ranked = rank(place);
        open_.push(ranked);
        ++open_count_;
        nodes_.back().id = observer_.made(Event::add, problem_, state, g, nodes_[parent].id, ranked);
    }

    // The state is replaced too, since it may remember its last move.
    void improve(int place, const State& state, Cost g, int parent, Event event) {
        Node& node = nodes_[place];
        node.state = state;
        node.parent = parent;
        node.g = g;
        node.depth = nodes_[parent].depth + 1;
        if (node.open && Order != Priority::h) {
            open_.push(rank(place));
        }
        node.id = observer_.made(event, problem_, state, g, nodes_[parent].id, rank(place), node.id);
    }

    // Passes a closed node's better g along every edge already generated below it.
    void push_down(int improved) {
        for (std::deque waiting{improved}; !waiting.empty(); waiting.pop_front()) {
            const int parent = waiting.front();
            problem_.any_successor(State{nodes_[parent].state}, [&](const State& next, Cost step) {
                const int place = index_.find(next);
                if (place != no_node && nodes_[parent].g + step < nodes_[place].g) {
                    improve(place, next, nodes_[parent].g + step, parent, Event::push_down);
                    if (!nodes_[place].open) {
                        waiting.push_back(place);
                    }
                }
                return false;
            });
        }
    }

    void measure() {
        context_.meter.count_stored(context_.held_above + nodes_.size());
        context_.meter.count_open(open_count_);
    }

    // Then a node's g is final when it is taken, and its parent was expanded with the g that it still has.
    static constexpr bool open_is_monotone = !std::same_as<Open, HeapOpen>;

    Shared& context_;
    const P& problem_;
    Observer& observer_;
    std::uint32_t age_flip_ = 0;
    Cost tie_mask_ = 0;
    std::vector<Node> nodes_;
    NodeIndex<P, Node> index_{problem_, nodes_};
    Open open_;
    int open_count_ = 0;
};

}  // namespace caro::puzzle
