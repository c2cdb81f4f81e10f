#pragma once

#include <memory>

#include "game/export/search_tree.hpp"
#include "game/session/playback.hpp"

namespace caro {

// A recorded search being looked through.
class LabRun {
public:
    static constexpr int most_nodes = 500'000;

    // Made on the worker's thread, and never changed after.
    struct Record {
        Record(puzzle::AnyProblem its_problem, const puzzle::Options& its_options,
               const std::stop_token& stop);

        puzzle::AnyProblem problem;
        puzzle::Options options;
        puzzle::Recording recording{most_nodes};
        puzzle::Outcome outcome;  // of no use if the recording is full
        SearchTree tree;
    };

    explicit LabRun(std::shared_ptr<const Record> record);

    const puzzle::AnyProblem& problem() const { return record_->problem; }
    const puzzle::Options& options() const { return record_->options; }
    const puzzle::Recording& recording() const { return record_->recording; }
    const SearchTree& tree() const { return record_->tree; }

    // Where the recording is full, the search is run again without it, and this waits for that.
    const std::optional<puzzle::Outcome>& outcome() const { return outcome_; }
    void finish(puzzle::Outcome outcome);

    // The playback has a step for each beat, and one more for the conclusion.
    bool has_beats() const { return !recording().beats().empty(); }
    bool at_conclusion() const { return playback.step() == playback.last_step(); }
    int beat() const;
    Message sentence() const;

    // The node that this beat is about, and the last one taken.
    int node_in_focus() const;
    int node_taken() const;

    const std::vector<int>& open();
    const std::vector<int>& closed();

    // It leaves room for the next few beats, so that nodes do not jump at every one.
    const TreeLayout& layout();

    Playback playback;
    Playback solution;
    bool shows_solution = false;
    puzzle::Counts counts_so_far;  // of the run without a recording

private:
    void refresh_lists();

    std::shared_ptr<const Record> record_;
    std::optional<puzzle::Outcome> outcome_;
    int listed_beat_ = -1;
    std::vector<int> open_;
    std::vector<int> closed_;
    std::pair<int, int> laid_out_for_{-1, -1};
    TreeLayout layout_;
};

}  // namespace caro
