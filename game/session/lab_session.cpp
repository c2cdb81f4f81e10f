#include "game/session/lab_session.hpp"

#include "game/files/text_file.hpp"
#include "game/text/search_words.hpp"
#include "puzzle/problems/graph_file.hpp"
#include "puzzle/problems/grid_file.hpp"

namespace caro {

using namespace puzzle;
using namespace std::chrono_literals;

LabSession::LabSession(Desk& desk, std::uint64_t seed)
    : entrants{Algorithm::breadth_first, Algorithm::depth_first, Algorithm::steepest, Algorithm::best_first,
               Algorithm::ucs,           Algorithm::astar,       Algorithm::idastar},
      desk_{desk},
      random_{seed},
      patterns_{desk.folders.cache},
      run_job_{desk.mailbox},
      hint_job_{desk.mailbox},
      race_job_{desk.mailbox} {}

bool LabSession::edit(const std::function<void(LabSetup&)>& change) {
    LabSetup next = setup_;
    if (!desk_.attempt([&] { change(next); })) {
        return false;
    }
    stop();
    setup_ = std::move(next);
    ++edition_;
    if (!suits(setup_.options.algorithm)) {
        setup_.options.algorithm =
            setup_.problem == LabProblem::queens ? Algorithm::min_conflicts : Algorithm::astar;
    }
    problem_ = {};
    run_.reset();
    faults_.reset();
    hint_.reset();
    race_results_.clear();
    return true;
}

bool LabSession::open(const std::filesystem::path& path) {
    return edit([&](LabSetup& setup) {
        parse_file(path, [&](std::string_view text) {
            setup.problem =
                looks_like_map(text) || path.extension() == ".map" ? LabProblem::grid : LabProblem::graph;
            setup.problem == LabProblem::grid ? use_map(setup, read_map(text))
                                              : use_graph(setup, read_graph(text));
        });
    });
}

bool LabSession::can_open(std::string_view text) {
    return looks_like_map(text) || looks_like_graph(text);
}

LabRun* LabSession::run() {
    if (!run_ && problem_.empty() && !run_job_.running() && !racing()) {
        start_with_problem(
            run_job_, setup_,
            [this, options = search_options(), to_level = setup_.level.has_value()](
                const AnyProblem& problem, const std::stop_token& stop,
                const Job::Post& post) -> Mailbox::Letter {
                const auto record = std::make_shared<const LabRun::Record>(problem, options, stop);
                post([this, record, to_level] {
                    run_.emplace(record);
                    run_->playback.go_to(to_level ? run_->playback.last_step() : 0);
                });
                if (!record->recording.is_full()) {
                    return [] {};
                }
                const auto report = [&](const Counts& counts) {
                    post([this, counts] { run_->counts_so_far = counts; });
                };
                return [this, outcome = solve(problem, options, {stop, report})] { run_->finish(outcome); };
            });
    }
    return run_ ? &*run_ : nullptr;
}

void LabSession::stop() {
    run_job_.cancel();
    hint_job_.cancel();
    race_job_.cancel();
    table_progress_.reset();
    if (run_ && !run_->outcome()) {
        run_.reset();
    }
}

bool LabSession::suits(Algorithm algorithm) const {
    return algorithm != Algorithm::min_conflicts || setup_.problem == LabProblem::queens;
}

const HeuristicFaults& LabSession::heuristic_faults() {
    if (!faults_) {
        GraphDescription graph = setup_.graph;
        graph.start = 0;  // the check needs none
        faults_ = graph.nodes.empty() ? HeuristicFaults{} : check_heuristic(Graph{std::move(graph)});
    }
    return *faults_;
}

void LabSession::ask_for_hint() {
    LabSetup informed = setup_;
    informed.heuristic = TileHeuristic::patterns;
    start_with_problem(
        hint_job_, informed,
        [this](const AnyProblem& problem, const std::stop_token& stop, const Job::Post& /*post*/) {
            // Where the best way takes too long to find, a good one will do.
            Outcome outcome =
                solve(problem, {.algorithm = Algorithm::idastar, .max_nodes = 60'000'000}, {stop, {}});
            if (outcome.status == Status::limit) {
                outcome = solve(problem, {.algorithm = Algorithm::staged}, {stop, {}});
            }
            return [this, problem, outcome] {
                if (outcome.path.size() < 2) {
                    desk_.remark(conclusion(problem, outcome));
                    return;
                }
                hint_ = {static_cast<int>(std::ranges::find(outcome.path[1], 0) - outcome.path[1].begin()),
                         outcome.path.size() - 1};
            };
        });
}

void LabSession::start_race() {
    stop();
    race_results_.clear();
    std::vector<Algorithm> algorithms;
    std::ranges::copy_if(entrants, std::back_inserter(algorithms),
                         [this](Algorithm algorithm) { return suits(algorithm); });
    start_with_problem(race_job_, setup_,
                       [this, algorithms, shared = setup_.options](
                           const AnyProblem& problem, const std::stop_token& stop, const Job::Post& post) {
                           for (const Algorithm algorithm : algorithms) {
                               Options options = shared;
                               options.algorithm = algorithm;
                               options.time = 3s;
                               if (!stop.stop_requested()) {
                                   Entrant entrant{algorithm, solve(problem, options, {stop, {}})};
                                   entrant.outcome.path = {};
                                   post([this, entrant] { race_results_.push_back(entrant); });
                               }
                           }
                           return [] {};
                       });
}

void LabSession::start_with_problem(Job& job, LabSetup setup, Use use) {
    job.start([this, setup = std::move(setup), use = std::move(use)](
                  const std::stop_token& stop, const Job::Post& post) -> Mailbox::Letter {
        try {
            std::optional<AnyProblem> problem;
            if (setup.problem == LabProblem::tiles) {
                problem = patterns_.prepare(
                    setup.tiles, setup.tiles_goal, setup.heuristic, core_count(), stop,
                    [&](double share) { post([this, share] { table_progress_ = share; }); });
                post([this] { table_progress_.reset(); });
            } else if (setup.problem == LabProblem::queens) {
                problem = Queens{setup.queens};
            } else {
                problem = setup.problem == LabProblem::graph ? AnyProblem{Graph{setup.graph}}
                                                             : AnyProblem{setup.grid};
            }
            return problem ? use(*problem, stop, post) : [] {};
        } catch (const InputError& error) {
            return [this, error] { problem_ = error.message(); };
        }
    });
}

// Homework asks for the levels of a puzzle whether or not it can be solved.
Options LabSession::search_options() const {
    Options options = setup_.options;
    if (setup_.level) {
        options.max_depth = setup_.level;
        options.trust_parity = false;
    }
    return options;
}

}  // namespace caro
