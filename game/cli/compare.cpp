#include "board/notation.hpp"
#include "game/cli/commands.hpp"
#include "game/cli/position_options.hpp"
#include "game/export/race_report.hpp"
#include "game/files/text_file.hpp"
#include "game/text/caro_words.hpp"
#include "game/text/figures.hpp"

namespace caro::cli {
namespace {

using namespace classic;

struct CompareOptions {
    PositionOptions positions;
    classic::Settings settings;
    std::optional<std::string> tree;
    std::optional<Role> root;
    bool tic_tac_toe = false;
    bool whole_game = false;
    std::optional<std::pair<int, int>> depths;
    std::vector<Algorithm> algorithms;
    std::optional<std::chrono::milliseconds> time_limit;
    bool csv = false;
    std::string svg_file;
    bool chart_of_time = false;
    bool printed_csv_header = false;
};

// "4" or "1..5".
std::pair<int, int> parse_depths(std::string_view text) {
    const std::size_t dots = text.find("..");
    const int first = Options::number_between(text.substr(0, dots), 1, classic::Settings::deepest);
    return {first, dots == std::string_view::npos
                       ? first
                       : Options::number_between(text.substr(dots + 2), first, classic::Settings::deepest)};
}

Json to_json(const Lap& lap, const RaceReport& report, const Subject& subject) {
    const auto& [algorithm, depth, choice, counts, seconds] = lap.measured;
    Json json{{"algorithm", algorithm_names[algorithm]},
              {"depth", depth},
              {"status", lap_status_names[lap.status]},
              {"move", choice ? Json(report.move_name(lap)) : Json()},
              {"score", choice ? Json(choice->score) : Json()},
              {"nodes", counts.nodes},
              {"leaves", counts.leaves},
              {"cutoffs", counts.cutoffs},
              {"seconds", seconds}};
    if (const auto* const tree = std::get_if<ExplicitTree>(&subject.positions.front());
        tree != nullptr && lap.finished()) {
        json["evaluated"] = evaluated_leaves(*tree, algorithm);
    }
    return json;
}

void show_progress(const Lap& lap, ProgressLine& line) {
    constexpr double long_run = 5;
    const Measurement& measured = lap.measured;
    const Message name = Message("{} · depth {}", title(measured.algorithm), measured.depth);
    if (measured.counts.nodes == 0 && lap.expected_seconds > long_run) {
        print_note(
            tr("{} should take about {}; Ctrl-C stops it.", name, duration_text(lap.expected_seconds)));
    }
    line.show(measured.seconds / std::max(lap.expected_seconds, 1e-9),
              tr("{} · {} nodes", name, grouped(measured.counts.nodes)));
}

void print_tables(const RaceReport& report, const Subject& subject, CompareOptions& options) {
    if (options.csv) {
        const std::string csv = to_csv(report.data_table());
        print_text(trim(csv.substr(std::exchange(options.printed_csv_header, true) ? csv.find('\n') : 0)));
        return;
    }
    print_text(fmt::format("{}\n\n{}", fmt::join(report.captions(), "\n"),
                           to_aligned_text(report.readable_table())));
    constexpr std::uint64_t most_listed = 100;
    for (const Lap& lap : report.laps()) {
        const auto* const tree = std::get_if<ExplicitTree>(&subject.positions.front());
        if (tree != nullptr && lap.finished() && lap.measured.counts.leaves <= most_listed) {
            print_text(
                tr("{} evaluates {}", title(lap.measured.algorithm),
                   fmt::format("{}", fmt::join(evaluated_leaves(*tree, lap.measured.algorithm), " "))));
        }
    }
}

void run_race(const Subject& subject, std::pair<int, int> depths, CompareOptions& options,
              const Console& console, const std::string& source = {}) {
    const auto ladder = algorithm_names.values();
    const RacePlan plan{
        subject.positions,
        options.algorithms.empty() ? std::vector(ladder.begin(), ladder.end()) : options.algorithms,
        depths.first, depths.second, options.time_limit};
    RaceReport report{subject};
    ProgressLine line;
    race(plan, interruption(), [&](const Lap& lap) {
        report.record(lap);
        if (lap.status == LapStatus::running) {
            show_progress(lap, line);
            return;
        }
        line.clear();
        if (console.json) {
            print_json(to_json(lap, report, subject), source);
        }
    });
    if (!console.json) {
        print_tables(report, subject, options);
    }
    if (!options.svg_file.empty()) {
        write_atomically(path_from_utf8(options.svg_file), to_svg(report.chart(options.chart_of_time)));
    }
}

void compare_on_tree(CompareOptions& options, const Console& console) {
    const auto read = [&](std::string_view text) {
        return Subject::of_tree(text, options.root.value_or(Role::max));
    };
    std::error_code ignored;
    const std::filesystem::path path = path_from_utf8(*options.tree);
    const Subject subject =
        std::filesystem::exists(path, ignored) ? parse_file(path, read) : read(*options.tree);
    const int height = std::get<ExplicitTree>(subject.positions.front()).height();
    if (options.depths && options.depths->first < height) {
        throw InputError("this tree has values only at its leaves, so the depth cannot be less than {}",
                         height);
    }
    run_race(subject, {height, height}, options, console);
}

void run(CompareOptions& options, Console& console) {
    if (options.tree ? options.tic_tac_toe || !options.positions.moves().empty() : options.root.has_value()) {
        throw InputError("--tree goes with no other position, and --root only with --tree");
    }
    if (options.tree) {
        compare_on_tree(options, console);
    } else if (options.tic_tac_toe) {
        const Subject subject = Subject::of_tic_tac_toe(parse_cells(options.positions.moves()));
        const int to_the_end = std::get<TicTacToe>(subject.positions.front()).empty_cells();
        run_race(subject, options.depths.value_or(std::pair{to_the_end, to_the_end}), options, console);
    } else {
        constexpr std::pair usual_depths{1, 3};
        options.positions.for_each(console, [&](const Game& game, const std::string& source) {
            run_race(Subject::of_caro(game, options.settings, options.whole_game),
                     options.depths.value_or(usual_depths), options, console, source);
        });
    }
}

}  // namespace

void add_compare(Options program, Console& console) {
    const auto compare = std::make_shared<CompareOptions>();
    Options options = program.command("compare", "Race minimax against alpha-beta",
                                      [compare, &console] { run(*compare, console); });
    compare->positions.add_to(options);
    options.text(
        "--tree", "TEXT|FILE", [compare](const std::string& text) { compare->tree = text; },
        "Search a tree such as \"((3 5)(2 9))\"");
    options.choice("--root", compare->root, role_names, "Who moves at that tree's root (default max)");
    options.flag("--tictactoe", compare->tic_tac_toe, "Search tic-tac-toe, after --moves");
    options.flag("--whole-game", compare->whole_game, "Give the mean over every position of the game");
    options.text(
        "--depth", "D|A..B", [compare](const std::string& text) { compare->depths = parse_depths(text); },
        "In plies, up to 20 (default 1..3; for tic-tac-toe and trees, to the end)");
    options.choices("--algorithms", compare->algorithms, algorithm_names, "Which to run (default all)");
    options.milliseconds("--time", compare->time_limit, "For each run");
    add_classic_options(options, compare->settings);
    options.flag("--csv", compare->csv, "Answer with CSV");
    options.text(
        "--svg", "FILE", [compare](const std::string& name) { compare->svg_file = name; },
        "Write a chart of nodes against depth");
    options.flag("--chart-time", compare->chart_of_time, "Chart time rather than nodes");
}

}  // namespace caro::cli
