#include "puzzle/problems/min_conflicts.hpp"

#include "puzzle/search/solver.hpp"

namespace caro::puzzle {
namespace {

template <class Observer>
class MinConflicts {
public:
    MinConflicts(const Queens& queens, const Options& options, Observer& observer)
        : context_{queens, options, observer} {}

    Outcome solve(const Control& control) {
        Outcome outcome = conclude(context_, control, sizeof(int) * n_, [this] { return repair(); });
        if (outcome.status != Status::no_solution && path_.empty()) {
            path_.push_back(context_.problem, state_);
        }
        outcome.path = std::move(path_);
        outcome.cost = moves_;
        return outcome;
    }

private:
    bool repair() {
        // On a small board every queen can be on its best row with conflicts left. Then one is moved at
        // random.
        constexpr int patience = 20;
        arrive(context_.begin().id, Event::take);
        for (int column = 0; column < n_; ++column) {
            if (attacks_.attack_queen(column, state_.rows[column])) {
                suspects_.push_back(column);
            }
        }
        for (int turns_in_vain = 0; attacks_.pairs() > 0;) {
            if (context_.options.max_depth && moves_ >= *context_.options.max_depth) {
                context_.observer.happened(Event::depth_limit, id_);
                throw LimitReached{Limit::depth};
            }
            context_.meter.count_expansion();
            const int column = queen_in_conflict();
            const Cost before = attacks_.pairs();
            const bool jumps = turns_in_vain >= patience + 2 * n_;
            attacks_.remove(column, state_.rows[column]);
            const int row = jumps ? random_.below(n_) : least_attacked_row(column);
            attacks_.add(column, row);
            turns_in_vain = jumps || attacks_.pairs() < before ? 0 : turns_in_vain + 1;
            context_.meter.counts.generated += n_ - 1;
            if (row != state_.rows[column]) {
                move(column, row, attacks_.pairs() < before ? Event::take : Event::sideways, jumps);
            }
        }
        context_.observer.happened(Event::goal, id_);
        return true;
    }

    // The list holds every queen in conflict, and some that no longer are.
    int queen_in_conflict() {
        while (true) {
            int& suspect = suspects_[random_.below(suspects_.size())];
            if (attacks_.attack_queen(suspect, state_.rows[suspect])) {
                return suspect;
            }
            suspect = suspects_.back();
            suspects_.pop_back();
        }
    }

    // Ties are broken at random. The first two passes have no branch, and vectorise.
    int least_attacked_row(int column) {
        int least = std::numeric_limits<int>::max();
        for (int row = 0; row < n_; ++row) {
            least = std::min(least, attacks_.on(column, row));
        }
        int ties = 0;
        for (int row = 0; row < n_; ++row) {
            ties += attacks_.on(column, row) == least ? 1 : 0;
        }
        int row = -1;
        for (int wanted = random_.below(ties); wanted >= 0;) {
            wanted -= attacks_.on(column, ++row) == least ? 1 : 0;
        }
        return row;
    }

    void move(int column, int row, Event event, bool jumps) {
        for (int other = 0; other < n_ && attacks_.attack_queen(column, row); ++other) {
            const int apart = std::abs(state_.rows[other] - row);
            if (other != column && (apart == 0 || apart == std::abs(other - column)) &&
                std::ranges::count(suspects_, other) == 0) {
                suspects_.push_back(other);
            }
        }
        state_.rows[column] = row;
        state_.pairs = attacks_.pairs();
        ++moves_;
        arrive(context_.observer.made(Event::add, context_.problem, state_, moves_, id_),
               jumps ? Event::jump : event);
    }

    void arrive(typename Observer::Id id, Event event) {
        id_ = id;
        context_.observer.happened(event, id_);
        if (n_ <= Queens::largest_with_successors) {
            path_.push_back(context_.problem, state_);
        }
        context_.meter.count_stored(std::max(1, path_.size()));
    }

    Context<Queens, Observer> context_;
    const int n_ = context_.problem.size();
    Attacks attacks_{context_.problem.rows()};
    Queens::State state_{context_.problem.rows(), attacks_.pairs()};
    Random random_{mix_bits(context_.options.seed)};
    std::vector<int> suspects_;
    StateList path_;
    int moves_ = 0;
    typename Observer::Id id_;
};

}  // namespace

Outcome min_conflicts(const Queens& queens, const Options& options, const Control& control,
                      Recording* recording) {
    // A turn looks at n rows, so the usual limit would allow a million queens only fifty.
    constexpr std::uint64_t usual_turns = 20'000;
    Options scaled = options;
    scaled.max_nodes =
        options.max_nodes.value_or(std::max(Options::usual_max_nodes, usual_turns * queens.size()));
    NullObserver nobody;
    return recording != nullptr ? MinConflicts{queens, scaled, *recording}.solve(control)
                                : MinConflicts{queens, scaled, nobody}.solve(control);
}

}  // namespace caro::puzzle
