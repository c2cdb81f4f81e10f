// Every algorithm on every problem.

#include "tests/support/puzzles.hpp"

namespace caro::testing {
namespace {

using namespace puzzle;

GraphDescription random_description(Random& random) {
    GraphDescription graph{.start = 0};
    const int count = random.between(1, 9);
    for (int node = 0; node < count; ++node) {
        graph.nodes.push_back(
            {std::to_string(node), 0, std::nullopt, node == count - 1 || random.percent(5)});
    }
    for (int edge = random.below(2 * count + 1); edge > 0; --edge) {
        graph.edges.push_back(
            {random.below(count), random.below(count), random.between(1, 40) / 4.0, random.percent(50)});
    }
    return graph;
}

// Bellman and Ford's, as the slow twin of every exact search.
std::vector<double> distances_to_goal(const GraphDescription& graph) {
    std::vector<double> distances;
    distances.reserve(graph.nodes.size());
    for (const GraphDescription::Node& node : graph.nodes) {
        distances.push_back(node.goal ? 0 : HUGE_VAL);
    }
    for (std::size_t round = 0; round < graph.nodes.size(); ++round) {
        for (const auto& [from, to, cost, two_way] : graph.edges) {
            distances[from] = std::min(distances[from], cost + distances[to]);
            distances[to] = two_way ? std::min(distances[to], cost + distances[from]) : distances[to];
        }
    }
    return distances;
}

// Admissible, and seldom consistent.
Graph random_graph(Random& random) {
    GraphDescription graph = random_description(random);
    for (std::size_t node = 0; const double distance : distances_to_goal(graph)) {
        graph.nodes[node++].h = std::floor(std::min(distance, 30.0) * random.below(5) / 4);
    }
    return Graph{graph};
}

AnyProblem random_problem(int kind, Random& random) {
    if (kind == 0) {
        const TileBoard goal =
            TileBoard::ordered({random.between(2, 3), random.between(2, 4)}).shuffled(random);
        return make_tiles(scrambled(goal, random.below(14), random), goal,
                          tile_heuristic_names.values()[random.below(4)]);
    }
    if (kind == 1) {
        return Queens{Queens::random_rows(random.between(1, 5), random)};
    }
    return kind == 2 ? AnyProblem{random_graph(random)}
                     : AnyProblem{random_walls(random, random.between(1, 5), random.between(2, 4), 30)};
}

// The state that `code` stands for, with no last move to forbid.
Tiles::State decode(const Tiles& tiles, Code code) {
    return Tiles{{tiles.frame(), {code.begin(), code.end()}}, tiles.goal_board(), TileHeuristic::manhattan}
        .start();
}
Queens::State decode(const Queens& /*queens*/, Code code) {
    return Queens{{code.begin(), code.end()}}.start();
}
int decode(const Graph& /*graph*/, Code code) {
    return code[0];
}
Spot decode(const Grid& /*grid*/, Code code) {
    return {static_cast<std::int16_t>(code[0]), static_cast<std::int16_t>(code[1])};
}

template <class P>
void check_path(const P& problem, const Outcome& outcome) {
    ASSERT_TRUE(decode(problem, outcome.path[0]) == problem.start());
    ASSERT_EQ(problem.is_goal(decode(problem, outcome.path.back())), outcome.status == Status::solved);
    Cost total = 0;
    for (int step = 1; step < outcome.path.size(); ++step) {
        Cost least = unreachable;
        problem.any_successor(decode(problem, outcome.path[step - 1]), [&](const auto& next, Cost cost) {
            least = next == decode(problem, outcome.path[step]) ? std::min(least, cost) : least;
            return false;
        });
        ASSERT_NE(least, unreachable) << "step " << step;
        total += least;
    }
    ASSERT_DOUBLE_EQ(outcome.cost, static_cast<double>(total) / static_cast<double>(problem.unit()));
}

// Tiles are walked with a heuristic that needs no tables.
void check_path(const Tiles& tiles, const Outcome& outcome) {
    check_path<Tiles>(Tiles{tiles.start_board(), tiles.goal_board(), TileHeuristic::manhattan}, outcome);
}

bool is_exact(Algorithm algorithm, const AnyProblem& problem) {
    const bool unit_costs = problem.index() <= 1;
    const bool admissible = !std::holds_alternative<Queens>(problem);
    if (algorithm == Algorithm::breadth_first || algorithm == Algorithm::iddfs) {
        return unit_costs;
    }
    return algorithm == Algorithm::at || algorithm == Algorithm::ucs ||
           (admissible && algorithm >= Algorithm::akt && algorithm <= Algorithm::idastar);
}

class Conformance : public ::testing::TestWithParam<Algorithm> {};

INSTANTIATE_TEST_SUITE_P(Search, Conformance, ::testing::ValuesIn(algorithm_names.values()),
                         [](const auto& test) {
                             std::string name{algorithm_names[test.param]};
                             std::ranges::replace(name, '-', '_');
                             return name;
                         });

TEST_P(Conformance, PathsAreLegalAndStatusesHonest) {
    constexpr int most_successors = 20;
    Random random{11};
    int solved = 0;
    for (int trial = 0; trial < 240; ++trial) {
        const AnyProblem problem = random_problem(trial % 4, random);
        const Options options{.algorithm = GetParam(),
                              .ties = random.pick(ties_names.values()),
                              .seed = random.next(),
                              .memory = random.between(1, 12),
                              .d0 = random.below(4),
                              .sideways = random.below(3),
                              .max_nodes = 20'000};
        if (!suits(GetParam(), problem)) {
            continue;
        }
        SCOPED_TRACE(trial);
        const Outcome outcome = solve(problem, options);
        const Outcome best = solve(problem, {.algorithm = Algorithm::ucs});
        if (outcome.status == Status::solved || outcome.status == Status::no_solution) {
            ASSERT_EQ(outcome.status, best.status);
        }
        if (!outcome.path.empty()) {
            ASSERT_NO_FATAL_FAILURE(
                std::visit([&](const auto& chosen) { check_path(chosen, outcome); }, problem));
        }
        if (outcome.status == Status::solved) {
            ++solved;
            ASSERT_TRUE(is_exact(GetParam(), problem) ? outcome.cost == best.cost
                                                      : outcome.cost >= best.cost);
        }
        ASSERT_TRUE(outcome.status != Status::stuck || is_local(GetParam()));
        ASSERT_TRUE(!is_hybrid(GetParam()) ||
                    outcome.counts.peak_open <= static_cast<std::uint64_t>(options.memory + most_successors));

        // An observer changes nothing, and is told of every expansion.
        Recording recording{200'000};
        const Outcome observed = solve(problem, options, {}, &recording);
        if (!recording.is_full() && outcome.limit != Limit::nodes) {
            ASSERT_EQ(observed.counts, outcome.counts);
            ASSERT_EQ(observed.cost, outcome.cost);
        }
    }
    EXPECT_GE(solved, 25);
}

TEST(ExactSearch, ExactSearchesAgreeWithTheTrueDistancesOnRandomGraphs) {
    Random random{12};
    for (int trial = 0; trial < 1000; ++trial) {
        const Graph graph = random_graph(random);
        const double distance = distances_to_goal(graph.description())[0];
        for (const Algorithm algorithm :
             {Algorithm::ucs, Algorithm::astar, Algorithm::astar_propagate, Algorithm::idastar}) {
            const Outcome outcome = solve(graph, {.algorithm = algorithm});
            ASSERT_EQ(outcome.status == Status::solved ? outcome.cost : HUGE_VAL, distance) << trial;
        }
    }
}

// The same map as a graph has none of the grid's short cuts: no buckets, and no skipped successors.
TEST(ExactSearch, AGridIsSearchedExactlyAsItsGraphIs) {
    Random random{13};
    for (int trial = 0; trial < 60; ++trial) {
        const Grid grid =
            random_walls(random, random.between(5, 70), random.between(5, 70), random.below(45));
        GraphDescription twin{.start = static_cast<int>(grid.number(grid.from))};
        grid.map->for_each_spot([&](Spot spot) {
            twin.nodes.push_back({"", static_cast<double>(grid.h(spot)), std::nullopt, spot == grid.to});
            grid.any_successor(spot, [&](Spot next, Cost cost) {
                twin.edges.push_back({static_cast<int>(grid.number(spot)),
                                      static_cast<int>(grid.number(next)), static_cast<double>(cost), false});
                return false;
            });
        });
        for (const Algorithm algorithm : {Algorithm::ucs, Algorithm::astar}) {
            const Options options{.algorithm = algorithm, .ties = random.pick(ties_names.values())};
            ASSERT_EQ(solve(grid, options).counts, solve(Graph{twin}, options).counts) << trial;
        }
    }
}

TEST(Limits, EndSearchesThatWouldNot) {
    const Graph cycle{{{{"A"}, {"B"}, {"G", 0, std::nullopt, true}}, {{0, 1}}, 0}};
    EXPECT_EQ(solve(cycle, {.algorithm = Algorithm::at, .max_mebibytes = 1}).limit, Limit::memory);
    EXPECT_EQ(solve(cycle, {.algorithm = Algorithm::akt, .max_nodes = 100}).limit, Limit::nodes);
    EXPECT_EQ(solve(cycle, {.algorithm = Algorithm::iddfs}).status, Status::no_solution);
    EXPECT_EQ(solve(cycle, {.algorithm = Algorithm::astar, .max_depth = 1}).limit, Limit::depth);
    EXPECT_EQ(solve(cycle, {.time = std::chrono::milliseconds{0}}).limit, Limit::time);
}

TEST(Limits, AVeryDeepSearchDoesNotOverflowTheStack) {
    constexpr int length = 100'000;
    GraphDescription chain{.nodes = std::vector<GraphDescription::Node>(length), .start = 0};
    chain.nodes.back().goal = true;
    for (int node = 1; node < length; ++node) {
        chain.edges.push_back({node - 1, node});
    }
    for (const Algorithm algorithm :
         {Algorithm::depth_first, Algorithm::local_best, Algorithm::hill_backtrack}) {
        const Outcome outcome = solve(Graph{chain}, {.algorithm = algorithm, .memory = 1});
        EXPECT_EQ(outcome.cost, algorithm == Algorithm::hill_backtrack ? 0 : length - 1);
    }
}

}  // namespace
}  // namespace caro::testing
