#include "game/session/lab_run.hpp"

#include <bit>

#include "game/text/figures.hpp"
#include "game/text/search_words.hpp"

namespace caro {

using namespace puzzle;

LabRun::Record::Record(AnyProblem its_problem, const Options& its_options, const std::stop_token& stop)
    : problem{std::move(its_problem)},
      options{its_options},
      outcome{solve(problem, options, {stop, {}}, &recording)},
      tree{recording} {}

LabRun::LabRun(std::shared_ptr<const Record> record) : record_{std::move(record)} {
    playback.reset(static_cast<int>(recording().beats().size()));
    if (!recording().is_full()) {
        finish(record_->outcome);
    }
}

void LabRun::finish(Outcome outcome) {
    solution.reset(std::max(0, outcome.path.size() - 1));
    outcome_ = std::move(outcome);
}

int LabRun::beat() const {
    return std::min(playback.step(), playback.last_step() - 1);
}

Message LabRun::sentence() const {
    if (shows_solution) {
        return Message("Step {} of {} along the way: {}", solution.step(), solution.last_step(),
                       state_name(problem(), outcome_->path[solution.step()]));
    }
    if (!at_conclusion()) {
        return narrate(problem(), recording(), beat());
    }
    const Message result =
        outcome_ ? conclusion(problem(), *outcome_)
                 : Message("The search goes on: {} nodes so far.", grouped(counts_so_far.generated));
    return recording().is_full() ? Message("The recording ends here, at {} nodes. {}",
                                           grouped(recording().nodes().size()), result)
                                 : result;
}

int LabRun::node_in_focus() const {
    const int node = recording().beats()[beat()].node;
    return node == Recording::none ? node_taken() : node;
}

int LabRun::node_taken() const {
    const std::vector<int>& takings = recording().takings();
    const auto later = std::ranges::upper_bound(takings, beat());
    const int root = tree().root_at(beat());
    return later == takings.begin() ? root : std::max(root, recording().beats()[later[-1]].node);
}

const std::vector<int>& LabRun::open() {
    refresh_lists();
    return open_;
}

const std::vector<int>& LabRun::closed() {
    refresh_lists();
    return closed_;
}

const TreeLayout& LabRun::layout() {
    constexpr unsigned nearest_horizon = 32;
    const int root = tree().root_at(beat());
    const int began = recording().nodes()[root].made;
    const std::pair wanted{
        root, began + static_cast<int>(std::bit_ceil(std::max<unsigned>(nearest_horizon, beat() - began)))};
    if (std::exchange(laid_out_for_, wanted) != wanted) {
        layout_ = tree().layout(wanted.first, wanted.second);
    }
    return layout_;
}

void LabRun::refresh_lists() {
    if (std::exchange(listed_beat_, beat()) != beat()) {
        open_ = recording().open_at(beat());
        closed_ = recording().closed_at(beat());
    }
}

}  // namespace caro
