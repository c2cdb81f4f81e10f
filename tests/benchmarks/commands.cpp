#include <cmath>

#include <nlohmann/json.hpp>

#include "ai/classic/explicit_tree.hpp"
#include "ai/training/self_play.hpp"
#include "board/move_text.hpp"
#include "board/sgf.hpp"
#include "tests/benchmarks/benchmark.hpp"
#include "tests/support/games.hpp"
#include "tests/support/large_inputs.hpp"
#include "tests/support/puzzles.hpp"

namespace caro::benchmark {
namespace {

using namespace testing;

// Makes the inputs of a job of some size, and returns its command.
class Jobs {
public:
    UserFiles files;

    Arguments positions(Arguments command, int count) {
        std::string text;
        for (int line = 0; line < count; ++line) {
            const Rules rules = random_.pick(all_rules());
            text += fmt::format("--rule {} --moves {}\n", variant_names[rules.variant],
                                to_string(random_game(random_, {rules.variant}, {}, 12).moves()));
        }
        command.insert(command.end(), {"--json", "--batch", files.write("batch.txt", text)});
        return command;
    }

    Arguments games(int count) {
        Arguments command{"judge", "--json"};
        for (int game = 0; game < count; ++game) {
            command.push_back(
                files.write(fmt::format("{}.sgf", game), write_sgf(random_game(random_, {}, {}, 60))));
        }
        return command;
    }

    Arguments convert(int moves) {
        return {"convert", files.write("in.sgf", write_sgf(branching_game(moves, random_))),
                to_utf8(files.path("out.sgf"))};
    }

    Arguments diagram(int stones) {
        return {"convert",
                files.write("long.txt", write_move_text(random_game(random_, {}, {26, 26}, stones))),
                to_utf8(files.path("out.svg"))};
    }

    // The first moves of games between strong players.
    Arguments review(int moves) {
        constexpr int each = 30;
        Arguments command{"review"};
        while (std::ssize(command) <= moves / each) {
            Game game = training::play_against_itself({}, {}, 500, random_.next()).replayed();
            if (game.ply() >= each) {
                game.go_to_ply(each);
                command.push_back(files.write(fmt::format("{}.txt", command.size()),
                                              write_move_text(game.line_to_cursor())));
            }
        }
        return command;
    }

    Arguments match(int games) const {
        std::filesystem::remove(match_file(games));
        return {"match",
                "level:3",
                "alphabeta:2",
                "--games",
                std::to_string(games),
                "--out",
                match_file(games),
                "--openings",
                files.write("openings.txt", "h8 i9 j7\ne5 g6 f9\nd10 f11 e8\n")};
    }
    std::string match_file(int games) const {
        return to_utf8(files.path(fmt::format("match-{}.sgf", games)));
    }

    Arguments tree(int leaves) {
        const auto depth = static_cast<int>(std::lround(std::log10(leaves)));
        return {"compare", "--tree",
                files.write("tree.txt", classic::ExplicitTree::random_text(10, depth, random_))};
    }

    Arguments tiles(int count) {
        std::string text;
        for (int board = 0; board < count; ++board) {
            text += scrambled(puzzle::TileBoard::ordered({4, 4}), 150, random_).text() + '\n';
        }
        return {"search", "tiles", "--json", "--batch", files.write("tiles.txt", text)};
    }

    Arguments graph(int nodes) {
        return {"search", "graph", files.write("graph.txt", graph_text(nodes, random_))};
    }

    Arguments grid(int cells) {
        const auto side = static_cast<int>(std::sqrt(cells));
        return {"search",
                "grid",
                files.write("grid.map", map_text(side, random_)),
                "--from",
                "0,0",
                "--to",
                fmt::format("{0},{0}", side - 1)};
    }

private:
    Random random_{8};
};

Run answered(const UserFiles& files, const Arguments& command) {
    Run result = run(files, command);
    if (result.status != 0) {
        throw std::runtime_error{fmt::format("{} failed: {}", command[0], excerpt(result.output, 300))};
    }
    return result;
}

void time_starts(const UserFiles& files) {
    Table table{{"Command", "ms", "MB"}, {}};
    for (const std::string_view line :
         {"--version", "judge --moves h8", "compare --moves h8 --depth 1", "search queens",
          "search tiles --start 283/164/75_", "solve --moves h8", "move --moves h8 --depth 1"}) {
        const std::vector<std::string_view> words = split(line);
        std::vector<double> seconds(21);
        Run last;
        std::ranges::generate(seconds,
                              [&] { return (last = answered(files, {words.begin(), words.end()})).seconds; });
        table.rows.push_back(
            {std::string{line}, milliseconds(median(seconds)), fmt::format("{:.0f}", last.megabytes)});
    }
    print(table);
}

}  // namespace

void time_commands() {
    Jobs jobs;
    struct Job {
        std::string name;
        int usual;
        std::function<Arguments(int)> command;
    };
    const std::vector<Job> all{
        {"judge: positions in a batch", 1000, [&](int n) { return jobs.positions({"judge"}, n); }},
        {"judge: files", 100, [&](int n) { return jobs.games(n); }},
        {"move at level 6: positions", 100,
         [&](int n) { return jobs.positions({"move", "--level", "6"}, n); }},
        {"solve in 20,000 nodes: positions", 30,
         [&](int n) { return jobs.positions({"solve", "--nodes", "20000"}, n); }},
        {"review: moves", 30, [&](int n) { return jobs.review(n); }},
        {"convert to SGF: moves in variations", 30'000, [&](int n) { return jobs.convert(n); }},
        {"convert to SVG: stones", 50, [&](int n) { return jobs.diagram(n); }},
        {"match of quick players: games", 100, [&](int n) { return jobs.match(n); }},
        {"rate: games", 100, [&](int n) { return Arguments{"rate", jobs.match_file(n)}; }},
        {"openings in 10,000 nodes", 5,
         [](int n) { return Arguments{"openings", "--nodes", "10000", "--count", std::to_string(n)}; }},
        {"compare at depth 2: positions", 100,
         [&](int n) { return jobs.positions({"compare", "--depth", "2"}, n); }},
        {"compare a tree: leaves", 100'000, [&](int n) { return jobs.tree(n); }},
        {"search tiles: 15-puzzles", 20, [&](int n) { return jobs.tiles(n); }},
        {"search with --trace, as JSON: nodes", 400,
         [](int n) {
             return Arguments{"search",        "tiles",   "--start", "867/254/3_1", "--algorithm",
                              "breadth-first", "--trace", "--json",  "--max-nodes", std::to_string(n)};
         }},
        {"search queens", 100'000,
         [](int n) { return Arguments{"search", "queens", "--n", std::to_string(n)}; }},
        {"search graph: nodes", 40'000, [&](int n) { return jobs.graph(n); }},
        {"search grid: cells", 1'600'000, [&](int n) { return jobs.grid(n); }}};
    answered(jobs.files, jobs.tiles(1));  // builds the tables
    time_starts(jobs.files);
    Table table{{"Job", "Size", "ms", "MB", "Ten times the size: ms", "MB"}, {}};
    for (const auto& [name, usual, command] : all) {
        Table::Row& row =
            table.rows.emplace_back(Table::Row{name, fmt::format("{}", fmt::group_digits(usual))});
        for (const int size : {usual, 10 * usual}) {
            const Run result = answered(jobs.files, command(size));
            row.insert(row.end(), {milliseconds(result.seconds), fmt::format("{:.0f}", result.megabytes)});
        }
    }
    print(table);
}

// Each runs to its end, or for a fifth of a second.
void time_searches() {
    Jobs jobs;
    const std::array problems{Arguments{"search", "tiles", "--heuristic", "manhattan", "--start",
                                        "9 14 3 11/6 1 13 8/15 4 _ 2/12 7 10 5"},
                              Arguments{"search", "queens", "--n", "16"}, jobs.graph(100'000),
                              jobs.grid(1'000'000)};
    Table table{{"Millions of nodes generated a second", "15-puzzle", "16 queens", "Graph", "Grid"}, {}};
    for (const std::string_view name : puzzle::algorithm_names.names) {
        table.rows.push_back({std::string{name}, "", "", "", ""});
    }
    for (std::size_t column = 1; Arguments command : problems) {
        command.insert(command.end(), {"--algorithm", "all", "--time", "200", "--json"});
        const Run result = answered(jobs.files, command);
        for (const std::string_view line : split(result.output, "\n")) {
            const auto json = nlohmann::json::parse(line);
            const auto seconds = json["seconds"].get<double>();
            const auto row =
                static_cast<int>(puzzle::algorithm_names.parse(json["algorithm"].get<std::string>()));
            table.rows[row][column] =
                json["generated"] < 10'000
                    ? fmt::format("ends in {} ms", milliseconds(seconds))
                    : fmt::format("{:.1f}", json["generated"].get<double>() / seconds / 1e6);
        }
        ++column;
    }
    print(table);
}

void time_refusals() {
    const UserFiles files;
    Table table{{"Input", "Refused in ms", "MB"}, {}};
    for (Excess excess : excesses()) {
        std::ranges::replace(excess.command, std::string{"FILE"}, files.write("large.txt", excess.text()));
        const Run result = run(files, excess.command, true);
        const bool refused = result.status == 2 && result.output.find(excess.message) != std::string::npos;
        table.rows.push_back({excess.name,
                              refused ? milliseconds(result.seconds) : excerpt(result.output, 100),
                              fmt::format("{:.0f}", result.megabytes)});
    }
    print(table);
}

}  // namespace caro::benchmark
