#include "tests/support/command_line.hpp"

namespace caro::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::StartsWith;

TEST_F(CommandLine, CompareSweepsDepthsInTheOrderAsked) {
    const auto laps = answers(
        {"compare", "--moves", "h8", "--depth", "1..2", "--algorithms", "cached,minimax", "--radius", "1"});
    ASSERT_EQ(laps.size(), 4);
    EXPECT_EQ(laps[0]["algorithm"], "cached");
    EXPECT_EQ(laps[1]["nodes"], 9);
    EXPECT_EQ(laps[3]["depth"], 2);
    EXPECT_EQ(laps[3]["score"], laps[2]["score"]);
}

TEST_F(CommandLine, CompareListsATreesLeaves) {
    const nlohmann::json lap = answer({"compare", "--tree", "((3 5)(2 9))", "--algorithms", "alphabeta"});
    EXPECT_EQ(lap["evaluated"], (nlohmann::json{3, 5, 2}));
    EXPECT_EQ(lap["cutoffs"], 1);
    EXPECT_EQ(answer({"compare", "--tree", files.write("tree.txt", "((3 5)\r\n(2 9))\r\n"), "--root",
                      "min"})["score"],
              5);
}

TEST_F(CommandLine, CompareGivesNoValueForARunOutOfTime) {
    const nlohmann::json lap = answer({"compare", "--tictactoe", "--time", "0"});
    EXPECT_EQ(lap["status"], "time-limit");
    EXPECT_TRUE(lap["score"].is_null());
}

TEST_F(CommandLine, CompareExportsWithThePositionAndSettings) {
    const Output output = caro({"compare", "--tictactoe", "--moves", "b2", "--depth", "1..2", "--csv",
                                "--svg", to_utf8(files.path("chart.svg"))});
    EXPECT_THAT(output.out, StartsWith("algorithm,depth,status,move,score,nodes,"));
    EXPECT_THAT(output.out, HasSubstr("\nminimax,1,finished,a1,-1,9,8,0,"));
    EXPECT_THAT(output.out, HasSubstr(",Tic-tac-toe · b2,most winning lines,"));
    EXPECT_THAT(files.read("chart.svg"), HasSubstr(">b^d, b = 8<"));
}

TEST_F(CommandLine, CompareRefusesWhatItCannotSearch) {
    EXPECT_EQ(refusal({"compare", "--tree", "((3 5)"}), "caro: column 1: this bracket is never closed\n");
    EXPECT_THAT(refusal({"compare", "--depth", "21"}), HasSubstr("from 1 to 20"));
    EXPECT_THAT(refusal({"compare", "--tictactoe", "--moves", "a1a2b1b2c1"}), HasSubstr("already finished"));
    EXPECT_THAT(refusal({"compare", "--moves", "a1a2b1b2c1c2d1d2e1"}), HasSubstr("already finished"));
    EXPECT_THAT(refusal({"compare", "--tree", "((1)(2))", "--depth", "1"}),
                HasSubstr("cannot be less than 2"));
}

}  // namespace
}  // namespace caro::testing
