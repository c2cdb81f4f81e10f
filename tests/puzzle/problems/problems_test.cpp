#include <set>
#include <sstream>

#include "puzzle/problems/graph_file.hpp"
#include "puzzle/problems/grid_file.hpp"
#include "tests/support/games.hpp"
#include "tests/support/puzzles.hpp"

namespace caro::testing {
namespace {

using namespace puzzle;
using ::testing::HasSubstr;

TileBoard any_board(Frame frame, Random& random) {
    TileBoard board = TileBoard::ordered(frame);
    random.shuffle(board.tiles);
    return board;
}

TEST(Tiles, ParityAgreesWithSearchForAnyGoal) {
    Random random{1};
    for (int trial = 0; trial < 100; ++trial) {
        const Frame frame = random.pick(std::array<Frame, 3>{{{2, 2}, {3, 2}, {2, 3}}});
        const Tiles tiles{any_board(frame, random), any_board(frame, random), TileHeuristic::misplaced};
        ASSERT_EQ(solve(tiles, {.trust_parity = false}).status == Status::solved,
                  !tiles.is_plainly_unsolvable());
    }
}

// Along an optimal path the true distance of each state is known.
TEST(Tiles, HeuristicsAreAdmissibleOrderedAndTheSameIncrementallyAsAfresh) {
    Random random{2};
    for (const Frame frame :
         {Frame{2, 2}, {3, 3}, {2, 5}, {4, 3}, {3, 5}, {4, 4}, {4, 4}, {4, 4}, {5, 4}, {5, 5}}) {
        const TileBoard goal = any_board(frame, random);
        const TileBoard start = scrambled(goal, 70, random);
        const Outcome best =
            solve(Tiles{start, goal, TileHeuristic::manhattan}, {.algorithm = Algorithm::idastar});
        std::vector<Cost> weaker(best.path.size());
        for (const TileHeuristic heuristic : {TileHeuristic::misplaced, TileHeuristic::manhattan,
                                              TileHeuristic::conflict, TileHeuristic::patterns}) {
            const Tiles tiles = make_tiles(start, goal, heuristic);
            Tiles::State state = tiles.start();
            for (int step = 0; step < best.path.size(); ++step) {
                const TileBoard board{frame, {best.path[step].begin(), best.path[step].end()}};
                const Tiles::State fresh = make_tiles(board, goal, heuristic).start();
                tiles.any_successor(Tiles::State{state}, [&](const Tiles::State& next, Cost /*cost*/) {
                    state = next == fresh ? next : state;
                    return false;
                });
                ASSERT_EQ(state.h, fresh.h) << board.text();
                ASSERT_LE(Tiles::h(state), best.path.size() - 1 - step) << board.text();
                ASSERT_GE(Tiles::h(state), weaker[step]) << board.text();
                weaker[step] = heuristic == TileHeuristic::conflict ? weaker[step] : Tiles::h(state);
            }
        }
    }
}

TEST(Tiles, LinearConflictCountsTheTilesThatMustStepAside) {
    const auto extra = [](const char* start) {
        const auto h = [&](TileHeuristic heuristic) {
            return Tiles::h(Tiles{TileBoard::parse(start), TileBoard::ordered({}), heuristic}.start());
        };
        return h(TileHeuristic::conflict) - h(TileHeuristic::manhattan);
    };
    EXPECT_EQ(extra("213/456/78_"), 2);
    EXPECT_EQ(extra("312/456/78_"), 2);
    EXPECT_EQ(extra("321/456/78_"), 4);
    EXPECT_EQ(extra("723/456/18_"), 4);
}

// A recording makes IDA* use the plain form of the puzzle.
TEST(Tiles, TheLeanFormsSearchExactlyAsThePlainOneDoes) {
    Random random{3};
    for (int trial = 0; trial < 40; ++trial) {
        const TileBoard goal = any_board({4, trial % 4 == 1 ? 3 : 4}, random);
        const Tiles tiles = make_tiles(scrambled(goal, 50, random), goal,
                                       trial % 2 == 0 ? TileHeuristic::manhattan : TileHeuristic::patterns);
        Recording recording{3'000'000};
        const Outcome plain = solve(tiles, {.algorithm = Algorithm::idastar}, {}, &recording);
        const Outcome lean = solve(tiles, {.algorithm = Algorithm::idastar});
        ASSERT_EQ(lean.counts, plain.counts);
        ASSERT_EQ(tiles.name(lean.path[lean.path.size() / 2]), tiles.name(plain.path[plain.path.size() / 2]));
    }
}

TEST(Tiles, ADamagedDatabaseIsRefused) {
    const PatternKey key = PatternKey::for_goal(TileBoard::ordered({}), false);
    PatternDatabase database{key};
    database.build(1);
    const auto loads = [&](const std::string& bytes) {
        std::istringstream stream{bytes};
        return PatternDatabase{key}.load(stream);
    };
    std::string bytes = database.to_bytes();
    EXPECT_TRUE(loads(bytes));
    EXPECT_FALSE(loads(bytes.substr(0, bytes.size() - 1)));
    bytes[100] ^= 4;
    EXPECT_FALSE(loads(bytes));
}

TEST(Tiles, AreReadAsTheyAreTypedOrRefusedByName) {
    for (const char* const text : {"2 8 3/1 6 4/7 _ 5", "2,8,3,1,6,4,7,0,5", "283/164/7_5", "283164705",
                                   " 2\t8 3\r\n1 6 4\r\n7 0 5\r\n"}) {
        EXPECT_EQ(TileBoard::parse(text).text(), "2 8 3/1 6 4/7 _ 5") << text;
    }
    const auto error = [](const char* text) { return error_of([&] { TileBoard::parse(text); }); };
    EXPECT_EQ(error("1 2/2 _"), "tile 2 is repeated");
    EXPECT_EQ(error("1 2 3/4 _"), "row 2 has 2 tiles, but the first has 3");
    EXPECT_EQ(error("1 2 3 4 5 _"), "6 tiles make no square; put / between the rows");
    EXPECT_THAT(error("1 2/3 4"), HasSubstr("and a blank, but no 4"));
    EXPECT_THAT(error("1 2/x _"), HasSubstr("\"x\" is not a tile"));
    EXPECT_THAT(error(""), HasSubstr("boards run from 2×2 to 5×5"));
}

TEST(Queens, MinConflictsSolvesEverySizeThatHasASolution) {
    Random random{4};
    for (const int n : {1, 4, 5, 6, 6, 6, 7, 8, 9, 10, 30, 200, 201, 20'000}) {
        const Queens queens{n > 200 ? Queens::greedy_rows(n, random) : Queens::random_rows(n, random)};
        const Outcome outcome = solve(queens, {.algorithm = Algorithm::min_conflicts, .seed = random.next()});
        ASSERT_EQ(outcome.status, Status::solved) << n;
        std::set<std::pair<int, int>> lines;
        for (int column = 0; const int row : outcome.path.back()) {
            lines.insert({{0, row}, {1, row + column}, {2, row - column}});
            ++column;
        }
        ASSERT_EQ(lines.size(), 3 * n);
    }
    EXPECT_EQ(solve(Queens{{0, 0, 0}}, {.algorithm = Algorithm::min_conflicts}).status, Status::no_solution);
}

TEST(GraphFile, ReadsAFileAsPeopleWriteIt) {
    const GraphDescription expected{
        {{"Hà Nội", 2.5, std::pair{1, -2}}, {"Huế", 0, std::nullopt, true}, {"a\"#b"}},
        {{0, 1, 3}, {1, 2, 1, false}},
        0};
    for (const char* const text :
         {"start \"Hà Nội\"\nnode \"Hà Nội\" 2.5 1 -2\nedge \"Hà Nội\" Huế 3\narc Huế \"a\\\"#b\"\ngoal Huế",
          "Bài 3\r\n\r\nNODE\t\"Hà Nội\"\t2,5\t1\t-2 # h\r\nEdge;\"Hà "
          "Nội\";Huế;3\r\narc,Huế,\"a\\\"#b\"\r\nstart \"Hà Nội\"\r\ngoal huế\r\n"}) {
        EXPECT_EQ(read_graph(text), expected) << text;
        EXPECT_TRUE(looks_like_graph(text));
    }
    EXPECT_EQ(read_graph(write_graph(expected)), expected);
}

TEST(GraphFile, NamesTheLineAndTheCause) {
    const auto error = [](const char* text) { return error_of([&] { read_graph(text); }); };
    EXPECT_EQ(error("edge A B\nedge B C -1"), "line 2: the cost from B to C is negative");
    EXPECT_EQ(error("start Z\nedge A B"), "line 1: there is no node \"Z\"");
    EXPECT_EQ(error("node A 1\nnode A 2"), "line 2: node A is declared twice");
    EXPECT_EQ(error("node \"A 1"), "line 1: a quotation mark is never closed");
    EXPECT_THAT(error("egde A B\nedge B C"), HasSubstr("line 1: unknown name \"egde\""));
    EXPECT_THAT(error("edge Hà Nội Huế"), HasSubstr("a name with spaces needs quotes"));
    EXPECT_THAT(error("edge A B 1,200"), HasSubstr("decimals or thousands"));
    EXPECT_THAT(error("edge A B inf"), HasSubstr("is not a number"));
}

TEST(GridFile, ReadsMapsAndScenariosOrNamesTheFault) {
    const GridMap map =
        read_map("A title\r\nType octile\r\nWIDTH 3\r\n\r\nheight 2\r\nmap\r\n.@.\r\n..t\r\n");
    EXPECT_EQ(write_map(map), "type octile\nheight 2\nwidth 3\nmap\n.@.\n..@\n");
    EXPECT_EQ(error_of([] { read_map("height 2\nwidth 3\nmap\n...\n.."); }),
              "line 5: this row has 2 cells, but the width is 3");
    EXPECT_EQ(error_of([] { read_map("height 99999\nwidth 3\nmap"); }),
              "line 1: height must be from 1 to 4096");

    const std::vector<TextLine> lines = scenario_lines(
        "version 1\n0\tmy map.map\t3\t2\t0\t0\t1\t1\t2.0\n0 m 3 2 1 0 0 0 1\n0 m 9 9 0 0 0 0 0");
    EXPECT_EQ(read_scenario(lines[0], map).to, (Spot{1, 1}));
    EXPECT_EQ(error_of([&] { read_scenario(lines[1], map); }), "line 3: 1,0 is inside a wall");
    EXPECT_EQ(error_of([&] { read_scenario(lines[2], map); }),
              "line 4: this problem is for a 9×9 map, not 3×2");
}

}  // namespace
}  // namespace caro::testing
