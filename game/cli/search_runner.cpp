#include "game/cli/search_runner.hpp"

#include <map>
#include <mutex>

#include "game/text/figures.hpp"
#include "game/text/search_words.hpp"

namespace caro::cli {

using namespace puzzle;

namespace {

Algorithm parse_algorithm(std::string_view word) {
    const std::string name = to_lower(word);
    if (name == "brfs" || name == "bfs" || name == "dfs") {
        return name == "dfs" ? Algorithm::depth_first : Algorithm::breadth_first;
    }
    return algorithm_names.parse(name);
}

// 5 rather than 5.0.
Json number(double value) {
    return value == std::floor(value) ? Json(static_cast<std::int64_t>(value)) : Json(value);
}

// As text, since a tree of JSON values with millions of nodes would take gigabytes.
void append_steps(std::string& line, const AnyProblem& problem, const Recording& recording) {
    const auto name_of = [&](int id) {
        return id == Recording::none ? Json() : Json(state_name(problem, recording.state(id)));
    };
    NodeTexts texts{[&](int id) {
        const Recording::Node& node = recording.nodes()[id];
        return to_line({{"node", name_of(id)},
                        {"g", number(figure(problem, node.g))},
                        {"h", number(figure(problem, node.h))},
                        {"f", number(figure(problem, node.g + node.h))},
                        {"parent", name_of(node.parent)}});
    }};
    for (std::string_view comma; const auto& [taken, open, closed] : trace_steps(recording)) {
        line += fmt::format(R"({}{{"taken":{},"open":[{}],"closed":[{}]}})", std::exchange(comma, ","),
                            to_line(name_of(taken)), texts.joined(open, ","), texts.joined(closed, ","));
    }
}

std::vector<std::string> path_names(const AnyProblem& problem, const Outcome& outcome) {
    std::vector<std::string> names;
    names.reserve(outcome.path.size());
    for (int step = 0; step < outcome.path.size(); ++step) {
        names.push_back(state_name(problem, outcome.path[step]));
    }
    return names;
}

}  // namespace

void SearchRunner::add_to(Options command) {
    constexpr int largest = std::numeric_limits<int>::max();
    constexpr auto largest_count = std::numeric_limits<std::uint64_t>::max();
    command.text(
        "--algorithm,--algorithms", "A,B|all",
        [this](const std::string& text) {
            all_algorithms_ = to_lower(text) == "all";
            std::ranges::transform(split(all_algorithms_ ? "" : std::string_view{text}, ", "),
                                   std::back_inserter(algorithms_), parse_algorithm);
        },
        "By default the fastest exact one: " + algorithm_names.listed());
    command.flag("--trace", trace_, "Show OPEN and CLOSED after each step");
    command.choice("--ties", options.ties, ties_names,
                   "Which of equal nodes leaves OPEN first (default smaller-h, then older)");
    command.number("--seed", options.seed, std::uint64_t{0}, largest_count,
                   "For random starts, jumps and ties (default 1)");
    command.number("--threads", threads, 1, 256,
                   "For many problems, and to build tables (default: every core)");
    command.number("--memory", options.memory, 1, largest,
                   "M0, the most nodes in a hybrid's OPEN (default 10000)");
    command.number("--d0", options.d0, 0, puzzle::Options::deepest,
                   "Where backtrack-then-best changes over (default 5)");
    command.number("--sideways", options.sideways, 0, largest,
                   "Sideways moves in a row for steepest (default 0)");
    command.number("--jumps", options.jumps, 0, largest, "The most jumps of hill-jump (default 100)");
    command.number("--jump-length", options.jump_length, 1, largest, "Random moves in a jump (default 4)");
    command.number("--max-depth", options.max_depth, 0, largest, "Expand no node this deep");
    command.number("--max-nodes", options.max_nodes, std::uint64_t{0}, largest_count,
                   "Stop after generating about this many");
    command.number("--max-mib", options.max_mebibytes, 1, 8192,
                   "Stop when the nodes held fill this many MiB (default 512)");
    command.milliseconds("--time", options.time, "For each search");
}

void SearchRunner::run(std::size_t count, const MakeTask& make_task) {
    std::mutex mutex;
    std::map<std::size_t, std::function<void()>> waiting;
    std::size_t printed = 0;
    ProgressLine line;
    const std::stop_token stop = interruption();
    parallel_for(count, threads, [&](std::size_t index) {
        std::function<void()> print = [] {};
        try {
            if (const std::optional<Task> task = stop.stop_requested() ? std::nullopt : make_task(index)) {
                print = [parts = answer(*task, count == 1)] { std::ranges::for_each(parts, print_text); };
            }
        } catch (...) {
            print = [error = std::current_exception()] { std::rethrow_exception(error); };
        }
        const std::scoped_lock lock{mutex};
        line.clear();
        for (waiting[index] = std::move(print); waiting.contains(printed); waiting.erase(printed++)) {
            console_.attempt(waiting[printed]);
        }
        if (count > 1) {
            line.show(static_cast<double>(printed + waiting.size()) / static_cast<double>(count),
                      fmt::format("{} / {}", printed + waiting.size(), count));
        }
    });
}

std::vector<Algorithm> SearchRunner::algorithms_for(const AnyProblem& problem) const {
    std::vector<Algorithm> chosen = algorithms_;
    if (all_algorithms_) {
        std::ranges::copy_if(algorithm_names.values(), std::back_inserter(chosen),
                             [&](Algorithm algorithm) { return suits(algorithm, problem); });
    }
    return chosen.empty() ? std::vector{usual_algorithm(problem)} : chosen;
}

bool SearchRunner::uses_h() const {
    return algorithms_.empty() || std::ranges::any_of(algorithms_, [](Algorithm algorithm) {
               return algorithm > Algorithm::iddfs && algorithm != Algorithm::at &&
                      algorithm != Algorithm::ucs;
           });
}

std::vector<std::string> SearchRunner::answer(const Task& task, bool alone) const {
    ProgressLine line;
    std::vector<Entrant> entrants;
    for (const Algorithm algorithm : algorithms_for(task.problem)) {
        puzzle::Options chosen = options;
        chosen.algorithm = algorithm;
        Control control{interruption(), {}};
        if (alone) {
            control.progress = [&](const Counts& counts) {
                line.show(0, tr("{} · {} nodes", title(algorithm), grouped(counts.generated)));
            };
        }
        entrants.push_back({algorithm, solve(task.problem, chosen, control)});
        if (interruption().stop_requested()) {
            break;
        }
    }
    std::vector<std::string> parts;
    if (console_.json) {
        std::ranges::transform(entrants, std::back_inserter(parts),
                               [&](const Entrant& entrant) { return json_answer(task, entrant); });
    } else {
        parts.push_back(
            (task.fields.contains("source") ? task.fields["source"].get<std::string>() + '\n' : "") +
            to_aligned_text(outcome_table(entrants)));
        if (alone) {
            std::ranges::transform(entrants, std::back_inserter(parts),
                                   [&](const Entrant& entrant) { return text_details(task, entrant); });
        }
    }
    return parts;
}

std::string SearchRunner::json_answer(const Task& task, const Entrant& entrant) const {
    const auto& [algorithm, outcome] = entrant;
    Json json{{"algorithm", algorithm_names[algorithm]},
              {"status", status_names[outcome.status]},
              {"cost", outcome.path.empty() ? Json() : number(outcome.cost)},
              {"expanded", outcome.counts.expanded},
              {"generated", outcome.counts.generated},
              {"peak_stored", outcome.counts.peak_stored},
              {"peak_open", outcome.counts.peak_open},
              {"seconds", outcome.seconds}};
    if (outcome.status == Status::limit) {
        json["limit"] = limit_names[outcome.limit];
    }
    json.update(task.fields);
    if (const auto* const queens = std::get_if<Queens>(&task.problem)) {
        const Code rows = outcome.path.empty() ? Code{queens->rows()} : outcome.path.back();
        json["h"] = Attacks{rows}.pairs();
        std::ranges::transform(rows, std::back_inserter(json["rows"]), [](int row) { return row + 1; });
    } else {
        json["goal"] = goal_name(task.problem);
    }
    json["path"] = path_names(task.problem, outcome);
    if (!trace_) {
        return to_line(json);
    }
    const Recording recording = record(task, algorithm);
    json["steps_complete"] = !recording.is_full();
    std::string line = to_line(json);
    line.pop_back();
    line += R"(,"steps":[)";
    append_steps(line, task.problem, recording);
    line += "]}";
    return line;
}

std::string SearchRunner::text_details(const Task& task, const Entrant& entrant) const {
    constexpr std::size_t most_states = 200;
    constexpr std::size_t longest_name = 400;
    std::vector<std::string> names = path_names(task.problem, entrant.outcome);
    if (names.size() > most_states) {
        names.erase(names.begin() + most_states / 2, names.end() - most_states / 2);
        names[most_states / 2] = "…";
    }
    std::ranges::transform(names, names.begin(),
                           [](const std::string& name) { return excerpt(name, longest_name); });
    const bool one_a_line =
        std::holds_alternative<Tiles>(task.problem) || std::holds_alternative<Queens>(task.problem);
    std::string text =
        tr("{}: {}", title(entrant.algorithm), conclusion(task.problem, entrant.outcome)) + '\n';
    if (!names.empty()) {
        text += fmt::format("  {}\n", fmt::join(names, one_a_line ? "\n  " : " → "));
    }
    if (trace_) {
        const Recording recording = record(task, entrant.algorithm);
        const Table table = trace_table(task.problem, recording);
        const Message cut = trace_cut_short(table, recording);
        text += '\n' + to_aligned_text(table) + (cut.empty() ? "" : tr(cut) + '\n');
    }
    return text;
}

// A second run, so that the time of the first is that of the search alone.
Recording SearchRunner::record(const Task& task, Algorithm algorithm) const {
    Recording recording{most_traced_nodes};
    puzzle::Options chosen = options;
    chosen.algorithm = algorithm;
    solve(task.problem, chosen, {}, &recording);
    return recording;
}

}  // namespace caro::cli
