#include "tests/support/command_line.hpp"

namespace caro::testing {
namespace {

using ::testing::HasSubstr;

constexpr const char* reopening = CARO_EXAMPLES "/reopening.txt";

TEST_F(CommandLine, SearchTracesOpenAndClosed) {
    const nlohmann::json run = answer({"search", "graph", reopening, "--algorithm", "astar", "--trace"});
    EXPECT_EQ(run["path"], (nlohmann::json{"A", "D", "B", "C", "G"}));
    ASSERT_EQ(run["steps"].size(), 6);
    EXPECT_EQ(run["steps"][2]["open"][0],
              nlohmann::json::parse(R"({"node": "B", "g": 2, "h": 3, "f": 5, "parent": "D"})"));
    EXPECT_EQ(run["steps"][2]["closed"].size(), 2);
    EXPECT_EQ(run["steps"][5]["taken"], "G");
}

TEST_F(CommandLine, SearchIsExactByDefaultEvenWhenHOverestimates) {
    const std::string graph = files.write(
        "g.txt", "node Huế 100\nedge Vinh Huế 1\nedge Huế \"Đà Nẵng\" 1\nedge Vinh \"Đà Nẵng\" 5\n");
    EXPECT_EQ(answer({"search", "graph", graph, "--from", "Vinh", "--to", "Đà Nẵng"})["path"],
              (nlohmann::json{"Vinh", "Huế", "Đà Nẵng"}));
}

TEST_F(CommandLine, SearchRunsAllThatSuitAndKnowsShortNames) {
    EXPECT_EQ(answers({"search", "graph", reopening, "--algorithm", "all"}).size(), 18);
    EXPECT_EQ(answers({"search", "queens", "--n", "4", "--algorithm", "all", "--max-nodes", "1000"}).size(),
              19);
    EXPECT_EQ(answer({"search", "graph", reopening, "--algorithm", "BFS"})["algorithm"], "breadth-first");
}

TEST_F(CommandLine, SearchNamesTheGoalThatCannotBeReached) {
    const Output output = caro({"search", "tiles", "--start", "2 8 3/1 6 4/7 _ 5"});
    EXPECT_EQ(output.status, 0);
    EXPECT_THAT(output.out, HasSubstr("cannot reach the goal 1 2 3/4 5 6/7 8 _"));
}

TEST_F(CommandLine, SearchAnswersABatchInOrderAndRebuildsADamagedCache) {
    const std::string batch = files.write(
        "boards.txt", "Boards\r\n8 6 7 2 5 4 3 0 1\r\n1 1 3 4 5 6 7 8 0\r\n\r\n1 2 3 4 5 6 7 0 8\r\n");
    for (int run = 0; run < 2; ++run) {
        const Output output = caro({"search", "tiles", "--batch", batch, "--threads", "3", "--json"});
        EXPECT_EQ(output.err, "caro: " + batch + ": line 3: tile 1 is repeated\n");
        ASSERT_EQ(output.lines().size(), 2);
        EXPECT_EQ(output.lines()[0]["cost"], 31);
        EXPECT_EQ(output.lines()[1]["path"], (nlohmann::json{"1 2 3/4 5 6/7 _ 8", "1 2 3/4 5 6/7 8 _"}));
        const std::string table = files.read("cache/caro/tiles-3x3-0-small-v1.bin");
        EXPECT_NE(table, std::string(table.size(), 'x'));
        files.write("cache/caro/tiles-3x3-0-small-v1.bin", std::string(table.size(), 'x'));
    }
}

TEST_F(CommandLine, SearchGivesQueensTheirRowsAndCountsTrials) {
    const nlohmann::json stuck =
        answer({"search", "queens", "--start", "8 3 7 4 2 5 1 6", "--algorithm", "steepest"});
    EXPECT_EQ(stuck["status"], "stuck");
    EXPECT_EQ(stuck["h"], 1);
    EXPECT_EQ(stuck["rows"], (nlohmann::json{8, 3, 7, 4, 2, 5, 1, 6}));
    EXPECT_EQ(answer({"search", "queens", "--n", "8", "--trials", "50"})["solved"], 50);
}

TEST_F(CommandLine, SearchRefusesBadInputByName) {
    const std::string map = files.write("m.map", "type octile\nheight 1\nwidth 3\nmap\n.@.\n");
    EXPECT_EQ(answer({"search", "grid", map, "--from", "0,0", "--to", "2,0"})["status"], "no-solution");
    EXPECT_EQ(refusal({"search", "grid", map, "--from", "1,0", "--to", "2,0"}),
              "caro: --from: 1,0 is inside a wall\n");
    EXPECT_THAT(refusal({"search", "graph", reopening, "--from", "Z"}),
                HasSubstr("--from: there is no node \"Z\""));
    EXPECT_THAT(refusal({"search", "graph", reopening, "--algorithm", "min-conflicts"}),
                HasSubstr("for queens only"));
    EXPECT_THAT(refusal({"search", "queens", "--n", "500", "--algorithm", "hill", "--trials", "2"}),
                HasSubstr("only min-conflicts"));
    EXPECT_THAT(refusal({"search", "tiles", "--start", "1 2 3 _", "--goal", "123456780"}),
                HasSubstr("the start is 2×2, but the goal is 3×3"));
}

}  // namespace
}  // namespace caro::testing
