#include "game/cli/commands.hpp"
#include "game/cli/search_runner.hpp"
#include "game/files/pattern_cache.hpp"
#include "game/files/text_file.hpp"
#include "game/text/figures.hpp"
#include "puzzle/problems/graph_file.hpp"
#include "puzzle/problems/grid_file.hpp"

namespace caro::cli {
namespace {

using namespace puzzle;
using Task = SearchRunner::Task;

struct SearchOptions {
    Console& console;
    SearchRunner runner{console};
    std::string file;
    std::string start;  // --start or --from
    std::string goal;   // --goal or --to
    std::string many;   // --batch or --scen
    std::optional<TileHeuristic> heuristic;
    std::optional<int> n;
    std::optional<int> trials;
};

Options::Setter store_in(std::string& text) {
    return [&text](const std::string& word) { text += (text.empty() ? "" : " ") + word; };
}

Json source_of(const std::string& file, const TextLine& line) {
    return {{"source", tr("{}: {}", file, Message("line {}", line.number))}};
}

void search_tiles(SearchOptions& options) {
    if (options.start.empty() == options.many.empty()) {
        throw InputError("give either --start or --batch");
    }
    const std::optional<TileBoard> goal =
        options.goal.empty()
            ? std::nullopt
            : std::optional{within("--goal", [&] { return TileBoard::parse(options.goal); })};
    PatternCache cache{Folders::of_user().cache};
    const auto task_for = [&](std::string_view text, Json fields) -> std::optional<Task> {
        const TileBoard start = TileBoard::parse(text);
        const TileBoard target = goal.value_or(TileBoard::ordered(start.frame));
        const TileHeuristic heuristic = options.heuristic.value_or(
            options.runner.uses_h() ? cache.best_heuristic(target) : TileHeuristic::manhattan);
        ProgressLine line;
        std::optional<Tiles> tiles =
            cache.prepare(start, target, heuristic, options.runner.threads, interruption(),
                          [&](double share) { line.show(share, tr("Building the pattern databases")); });
        fields["heuristic"] = tile_heuristic_names[heuristic];
        return tiles ? std::optional{Task{*std::move(tiles), std::move(fields)}} : std::nullopt;
    };
    if (options.many.empty()) {
        options.runner.run(1, [&](std::size_t /*index*/) {
            return within("--start", [&] { return task_for(options.start, Json::object()); });
        });
        return;
    }
    const std::string text = read_text(path_from_utf8(options.many));
    const auto is_title = [](std::string_view line) { return line.find_first_of("0123456789_\"[(") != 0; };
    const std::vector<TextLine> lines = within(options.many, [&] { return batch_lines(text, is_title); });
    options.runner.run(lines.size(), [&](std::size_t index) {
        const Json source = source_of(options.many, lines[index]);
        return within(source["source"].get<std::string>(),
                      [&] { return task_for(lines[index].text, source); });
    });
}

Queens make_queens(const SearchOptions& options, std::uint64_t seed) {
    if (!options.start.empty()) {
        Queens queens{within("--start", [&] { return Queens::parse(options.start); })};
        if (options.n.value_or(queens.size()) != queens.size()) {
            throw InputError("--start has {} queens, but --n is {}", queens.size(), *options.n);
        }
        return queens;
    }
    Random random{seed};
    const int n = options.n.value_or(8);
    return Queens{n > Queens::largest_with_successors ? Queens::greedy_rows(n, random)
                                                      : Queens::random_rows(n, random)};
}

void try_queens(const SearchOptions& options) {
    const SearchRunner& runner = options.runner;
    const Queens sample = make_queens(options, 0);
    Table table{{tr("Algorithm"), tr("Trials"), tr("Solved"), tr("Expanded"), tr("Time")}, {}};
    for (const Algorithm algorithm : runner.algorithms_for(sample)) {
        solve(sample, {.algorithm = algorithm, .max_nodes = 0});  // to refuse it here, if at all
        std::atomic<std::uint64_t> trials;
        std::atomic<std::uint64_t> solved;
        std::atomic<std::uint64_t> expanded;
        std::atomic<double> seconds;
        parallel_for(*options.trials, runner.threads, [&](std::size_t trial) {
            puzzle::Options chosen = runner.options;
            chosen.algorithm = algorithm;
            chosen.seed = mix_bits(runner.options.seed) + trial;
            if (!interruption().stop_requested()) {
                const Outcome outcome =
                    solve(make_queens(options, chosen.seed), chosen, {interruption(), {}});
                trials += outcome.limit != Limit::stopped ? 1 : 0;
                solved += outcome.status == Status::solved ? 1 : 0;
                expanded += outcome.counts.expanded;
                seconds += outcome.seconds;
            }
        });
        table.rows.push_back({std::string{algorithm_names[algorithm]}, grouped(trials), grouped(solved),
                              grouped(expanded), duration_text(seconds)});
        if (options.console.json) {
            print_json({{"algorithm", algorithm_names[algorithm]},
                        {"solved", solved.load()},
                        {"trials", trials.load()},
                        {"expanded", expanded.load()},
                        {"seconds", seconds.load()}});
        }
    }
    if (!options.console.json) {
        print_text(to_aligned_text(table));
    }
}

void search_queens(SearchOptions& options) {
    if (options.trials) {
        try_queens(options);
    } else {
        options.runner.run(1, [&](std::size_t /*index*/) {
            return Task{make_queens(options, options.runner.options.seed)};
        });
    }
}

void search_graph(SearchOptions& options) {
    options.runner.run(1, [&](std::size_t /*index*/) {
        return parse_file(path_from_utf8(options.file), [&](std::string_view text) {
            GraphDescription graph = read_graph(text);
            if (!options.start.empty()) {
                graph.start = within("--from", [&] { return graph.find(options.start); });
            }
            if (!options.goal.empty()) {
                const int goal = within("--to", [&] { return graph.find(options.goal); });
                for (int node = 0; node < std::ssize(graph.nodes); ++node) {
                    graph.nodes[node].goal = node == goal;
                }
            }
            if (std::ranges::none_of(graph.nodes, &GraphDescription::Node::goal)) {
                throw InputError("the graph has no goal");
            }
            return Task{Graph{std::move(graph)}};
        });
    });
}

void search_grid(SearchOptions& options) {
    if (options.many.empty() ? options.start.empty() || options.goal.empty()
                             : !options.start.empty() || !options.goal.empty()) {
        throw InputError("give either --from and --to, or --scen");
    }
    const auto map = std::make_shared<const GridMap>(parse_file(path_from_utf8(options.file), read_map));
    if (options.many.empty()) {
        options.runner.run(1, [&](std::size_t /*index*/) {
            return Task{Grid{map, within("--from", [&] { return parse_spot(options.start, *map); }),
                             within("--to", [&] { return parse_spot(options.goal, *map); })}};
        });
        return;
    }
    const std::string text = read_text(path_from_utf8(options.many));
    const std::vector<TextLine> lines = within(options.many, [&] { return scenario_lines(text); });
    options.runner.run(lines.size(), [&](std::size_t index) {
        const auto [from, to, optimal] =
            within(options.many, [&] { return read_scenario(lines[index], *map); });
        Task task{Grid{map, from, to}, source_of(options.many, lines[index])};
        task.fields["optimal"] = optimal;
        return task;
    });
}

}  // namespace

void add_search(Options program, Console& console) {
    const std::shared_ptr<SearchOptions> search{new SearchOptions{console}};
    Options kinds = program.command("search", "Run single-agent searches");
    const auto add_kind = [&](const std::string& name, const std::string& help, void (*run)(SearchOptions&)) {
        return kinds.command(name, help, [search, run] {
            if (search->file.empty() && (run == search_graph || run == search_grid)) {
                throw InputError("name the file to search");
            }
            run(*search);
        });
    };

    Options tiles = add_kind("tiles", "A sliding-tile puzzle, from 2×2 to 5×5", search_tiles);
    tiles.list("--start", "TILES", store_in(search->start), "Such as \"2 8 3/1 6 4/7 _ 5\"");
    tiles.list("--goal", "TILES", store_in(search->goal), "By default 1, 2, … with the blank last");
    tiles.text("--batch", "FILE", store_in(search->many), "One start a line");
    tiles.choice("--heuristic", search->heuristic, tile_heuristic_names,
                 "By default the best tables at hand");

    Options queens = add_kind("queens", "n queens, one to a column", search_queens);
    queens.number("--n", search->n, 1, Queens::largest, "How many (default 8)");
    queens.list("--start", "ROWS", store_in(search->start),
                "Each queen's row from the top, such as \"2 4 1 3\" (default: at random)");
    queens.number("--trials", search->trials, 1, std::numeric_limits<int>::max(),
                  "Count the successes from this many starts");

    Options graph = add_kind("graph", "A weighted graph", search_graph);
    graph.text("file", "FILE", store_in(search->file), "Lines of node, edge, arc, start and goal");
    graph.text("--from", "NODE", store_in(search->start), "In place of the file's start");
    graph.text("--to", "NODE", store_in(search->goal), "In place of the file's goals");

    Options grid = add_kind("grid", "A Moving AI map", search_grid);
    grid.text("file", "FILE", store_in(search->file), "A .map file");
    grid.text("--from", "X,Y", store_in(search->start), "From 0,0 at the top left");
    grid.text("--to", "X,Y", store_in(search->goal), "The goal");
    grid.text("--scen", "FILE", store_in(search->many), "A .scen file of problems");

    for (const Options& kind : {tiles, queens, graph, grid}) {
        search->runner.add_to(kind);
    }
}

}  // namespace caro::cli
