#pragma once

#include <chrono>
#include <functional>
#include <optional>
#include <stop_token>

#include "common/names.hpp"
#include "puzzle/search/problem.hpp"

namespace caro::puzzle {

enum class Algorithm : std::uint8_t {
    breadth_first,
    depth_first,
    iddfs,
    hill,
    steepest,
    hill_backtrack,
    hill_jump,
    best_first,
    at,
    akt,
    ucs,
    astar,
    astar_propagate,
    idastar,
    best_then_backtrack,
    backtrack_then_best,
    local_best,
    staged,
    min_conflicts,
};

inline constexpr Names<Algorithm, 19> algorithm_names{
    {"breadth-first", "depth-first", "iddfs", "hill", "steepest", "hill-backtrack", "hill-jump", "best-first",
     "at", "akt", "ucs", "astar", "astar-propagate", "idastar", "best-then-backtrack", "backtrack-then-best",
     "local-best", "staged", "min-conflicts"}};

constexpr bool is_local(Algorithm algorithm) {
    return (algorithm >= Algorithm::hill && algorithm <= Algorithm::hill_jump) ||
           algorithm == Algorithm::min_conflicts;
}
constexpr bool is_hybrid(Algorithm algorithm) {
    return algorithm >= Algorithm::best_then_backtrack && algorithm <= Algorithm::staged;
}

// Which of two equal nodes leaves OPEN first. By default it is the smaller h where OPEN is ordered by f, and
// otherwise, or then, the older node.
enum class Ties : std::uint8_t { smaller_h, older, newer };

inline constexpr Names<Ties, 3> ties_names{{"smaller-h", "older", "newer"}};

struct Counts {
    std::uint64_t expanded = 0;   // nodes whose successors were made
    std::uint64_t generated = 0;  // those successors, duplicates too
    std::uint64_t peak_stored = 0;
    std::uint64_t peak_open = 0;

    bool operator==(const Counts&) const = default;
};

// What a user chooses.
struct Options {
    static constexpr int deepest = 400'000;  // of a depth-first search
    static constexpr std::uint64_t usual_max_nodes = 50'000'000;

    Algorithm algorithm = Algorithm::astar;
    Ties ties = Ties::smaller_h;
    std::uint64_t seed = 1;
    int memory = 10'000;  // M0
    int d0 = 5;
    int sideways = 0;  // moves in a row
    int jumps = 100;
    int jump_length = 4;

    std::optional<int> max_depth;            // nodes this deep are not expanded
    std::optional<std::uint64_t> max_nodes;  // generated
    int max_mebibytes = 512;                 // of nodes held
    std::optional<std::chrono::milliseconds> time;
    bool trust_parity = true;  // false searches even a problem that is plainly unsolvable

    bool operator==(const Options&) const = default;
};

// How the caller keeps in touch with a running search.
struct Control {
    std::stop_token stop;
    std::function<void(const Counts&)> progress;  // about every tenth of a second
};

enum class Status : std::uint8_t { solved, stuck, no_solution, limit };

inline constexpr Names<Status, 4> status_names{{"solved", "stuck", "no-solution", "limit"}};

// Why nothing was proved.
enum class Limit : std::uint8_t { none, nodes, memory, depth, time, dropped, stopped };

inline constexpr Names<Limit, 7> limit_names{
    {"none", "nodes", "memory", "depth", "time", "dropped", "stopped"}};

struct Outcome {
    Status status = Status::no_solution;
    Limit limit = Limit::none;
    StateList path;  // from the start to the goal, or to where a local search ended
    double cost = 0;
    Counts counts;
    std::size_t bytes_per_node = 0;
    double seconds = 0;
};

}  // namespace caro::puzzle
