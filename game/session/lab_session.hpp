#pragma once

#include <set>

#include "game/export/search_report.hpp"
#include "game/files/pattern_cache.hpp"
#include "game/session/desk.hpp"
#include "game/session/job.hpp"
#include "game/session/lab_run.hpp"
#include "game/session/lab_setup.hpp"
#include "puzzle/problems/graph_analysis.hpp"

namespace caro {

// The Search lab: a problem that the user edits, one search of it to look through, and a race.
class LabSession {
public:
    LabSession(Desk& desk, std::uint64_t seed);

    const LabSetup& setup() const { return setup_; }

    // Every change goes through here, and drops what it outdates. If `change` throws InputError, the user is
    // told and nothing changes.
    bool edit(const std::function<void(LabSetup&)>& change);

    // Counts the edits, for whatever keeps a picture of the set-up.
    int edition() const { return edition_; }

    // A graph or a map, whichever the file holds.
    bool open(const std::filesystem::path& path);
    static bool can_open(std::string_view text);

    Random& random() { return random_; }

    // Starts the search if that has not been done. Null until it is recorded, or if it cannot be.
    LabRun* run();
    const Message& problem() const { return problem_; }
    std::optional<double> building_tables() const { return table_progress_; }

    // Ends whatever is running, as when the screen is left.
    void stop();

    bool suits(puzzle::Algorithm algorithm) const;
    const puzzle::HeuristicFaults& heuristic_faults();

    // For playing the tiles oneself: the cell to slide next, and the moves that remain at best.
    void ask_for_hint();
    bool seeking_hint() const { return hint_job_.running(); }
    const std::optional<std::pair<int, int>>& hint() const { return hint_; }

    std::set<puzzle::Algorithm> entrants;
    void start_race();
    void stop_race() { race_job_.hurry(); }
    bool racing() const { return race_job_.running(); }
    const std::vector<Entrant>& race_results() const { return race_results_; }

private:
    using Use =
        std::function<Mailbox::Letter(const puzzle::AnyProblem&, const std::stop_token&, const Job::Post&)>;

    // Makes the problem on the job's thread, since that may mean building tables.
    void start_with_problem(Job& job, LabSetup setup, Use use);
    puzzle::Options search_options() const;

    Desk& desk_;
    Random random_;
    LabSetup setup_ = LabSetup::usual();
    int edition_ = 0;
    PatternCache patterns_;
    std::optional<double> table_progress_;
    Message problem_;
    std::optional<LabRun> run_;
    std::optional<puzzle::HeuristicFaults> faults_;
    std::optional<std::pair<int, int>> hint_;
    std::vector<Entrant> race_results_;
    Job run_job_;
    Job hint_job_;
    Job race_job_;
};

}  // namespace caro
