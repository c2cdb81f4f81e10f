#include "ai/arena/child_process.hpp"
#include "board/notation.hpp"
#include "common/random.hpp"
#include "common/stopwatch.hpp"
#include "tests/benchmarks/benchmark.hpp"

namespace caro::benchmark {
namespace {

// The next line that is not a remark.
std::string reply_of(arena::ChildProcess& engine) {
    while (const std::optional<std::string> line = engine.read_line(std::chrono::seconds{30})) {
        if (!line->starts_with("MESSAGE") && !line->starts_with("DEBUG")) {
            return *line;
        }
    }
    throw std::runtime_error{"an engine has stopped answering"};
}

std::string opening(int side, Random& random) {
    std::string text = "BOARD\n";
    for (int stone = 0; stone < 6; ++stone) {
        text +=
            fmt::format("{},{},{}\n", side / 2 - 3 + stone, side / 2 + random.between(-3, 3), 1 + stone % 2);
    }
    return text + "DONE\n";
}

// The programs take turns, so that all meet the same noise. The move is asked for in a millisecond, at
// depth 1.
void time_starts(const Arguments& programs) {
    std::vector<std::vector<double>> ready(programs.size());
    std::vector<std::vector<double>> moved(programs.size());
    for (int round = 0; round < 21; ++round) {
        for (std::size_t index = 0; index < programs.size(); ++index) {
            Random random{static_cast<std::uint64_t>(round)};
            const Stopwatch stopwatch;
            arena::ChildProcess engine{programs[index]};
            engine.write("START 15\n");
            reply_of(engine);
            ready[index].push_back(stopwatch.seconds());
            engine.write(
                "INFO timeout_turn 1\nINFO max_depth 1\nINFO timeout_match 100000\nINFO time_left 100000\n" +
                opening(15, random));
            reply_of(engine);
            moved[index].push_back(stopwatch.seconds());
        }
    }
    Table table{{"From launch, ms", "To the reply to START", "To the first move"}, {}};
    for (std::size_t index = 0; index < programs.size(); ++index) {
        table.rows.push_back({to_utf8(path_from_utf8(programs[index]).filename()),
                              milliseconds(median(ready[index])), milliseconds(median(moved[index]))});
    }
    print(table);
}

// From the last report of progress in each of a few searches.
double nodes_a_second(arena::ChildProcess& engine, int side) {
    constexpr double nodes = 50'000;
    std::vector<double> rates;
    for (Random random{1}; rates.size() < 9;) {
        engine.write(fmt::format("INFO max_node {}\nSTART {}\n", nodes, side));
        reply_of(engine);
        const Stopwatch stopwatch;
        engine.write(opening(side, random));
        rates.push_back(0);
        while (const std::optional<std::string> line = engine.read_line(std::chrono::seconds{30})) {
            if (!line->starts_with("MESSAGE")) {
                break;
            }
            rates.back() = parse_number<double>(split(*line).at(6)).value() / stopwatch.seconds();
        }
    }
    return median(rates);
}

}  // namespace

void time_protocol(const Arguments& peers) {
    Arguments programs{CARO_PBRAIN};
    programs.insert(programs.end(), peers.begin(), peers.end());
    time_starts(programs);

    Table table{{"Thousands of nodes a second", "15×15", "20×20", "26×26"}, {}};
    arena::ChildProcess engine{CARO_PBRAIN};
    for (const std::string_view rule : variant_names.names) {
        engine.write(fmt::format("INFO show_detail 1\nINFO caro_rule {}\n", rule));
        Table::Row& row = table.rows.emplace_back(Table::Row{std::string{rule}});
        for (const int side : {15, 20, 26}) {
            row.push_back(fmt::format("{:.0f}", nodes_a_second(engine, side) / 1000));
        }
    }
    print(table);
}

}  // namespace caro::benchmark
