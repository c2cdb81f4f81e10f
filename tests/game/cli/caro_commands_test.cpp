#include "tests/support/command_line.hpp"

namespace caro::testing {
namespace {

using ::testing::HasSubstr;

TEST_F(CommandLine, JudgeGivesEveryField) {
    EXPECT_EQ(answer({"judge", "--size", "12x9", "--moves", "1. a1 a2 2. B1,b2", "c1c2d1d2e1"}),
              nlohmann::json::parse(R"({
        "rule": "caro", "edge_blocks": false, "width": 12, "height": 9, "to_move": "o", "result": "x", "forbidden": [],
        "moves": ["a1", "a2", "b1", "b2", "c1", "c2", "d1", "d2", "e1"], "line": ["a1", "b1", "c1", "d1", "e1"]})"));
}

TEST_F(CommandLine, JudgeTakesStonesWithNoOrder) {
    EXPECT_EQ(
        answer({"judge", "--rule", "RENJU", "--x", "f8,g8,h6,h7", "--o", "", "--to-move", "x"})["forbidden"],
        nlohmann::json{"h8"});
    EXPECT_EQ(answer({"judge", "--x", "a1 b1 c1 d1 e1", "--o", "f1", "--edge-blocks"})["result"], "ongoing");
}

TEST_F(CommandLine, TypedMovesAreCaroWhateverTheirEnding) {
    EXPECT_EQ(answer({"judge", "--moves", "d8 c8 e8 i8 f8 a1 g8 a3 h8"})["result"], "ongoing");
    EXPECT_THAT(caro({"judge", "--moves", "d8 c8 e8 i8 f8 a1 g8 a3 h8"}).out,
                HasSubstr("blocked at both ends"));
}

TEST_F(CommandLine, BadInputGetsOneMessage) {
    EXPECT_EQ(refusal({"judge", "--moves", "h8h8"}), "caro: move 2 (h8): h8 is occupied\n");
    EXPECT_EQ(refusal({"judge", "--moves", "h8h8", "--lang", "vi"}), "caro: nước 2 (h8): ô h8 đã có quân\n");
    EXPECT_THAT(refusal({"judge", "--moves", "z9"}), HasSubstr("off the 15×15 board"));
    EXPECT_THAT(refusal({"judge", "--rule", "go"}),
                HasSubstr("--rule: unknown name \"go\"; choose from caro, caro5"));
    EXPECT_THAT(refusal({"move", "--moves", "h8h9i8i9j8j9k8k9l8"}), HasSubstr("already finished"));
    EXPECT_THAT(refusal({"move", "--level", "11"}), HasSubstr("not a number from 1 to 10"));
    EXPECT_THAT(refusal({"move", "--colour"}), HasSubstr("--colour"));
    EXPECT_THAT(refusal({"jugde"}), HasSubstr("no such file or subcommand"));
}

TEST_F(CommandLine, ABadLineOfABatchLeavesTheRestAnswered) {
    const std::string batch = files.write("batch.txt",
                                          "\xef\xbb\xbf--moves h8 --size 9\r\n\r\n--moves h8h8\r\n# "
                                          "note\r\n--rule standard --x \"a1 a2\"\r\n--moves a1\r\n");
    const Output output = caro({"judge", "--rule", "renju", "--batch", batch, "--json"});
    EXPECT_EQ(output.status, 2);
    EXPECT_EQ(output.err, "caro: " + batch + ": line 3: move 2 (h8): h8 is occupied\n");
    ASSERT_EQ(output.lines().size(), 3);
    EXPECT_EQ(output.lines()[0]["width"], 9);
    EXPECT_EQ(output.lines()[1]["rule"], "standard");
    EXPECT_EQ(output.lines()[2]["rule"], "renju");
    EXPECT_EQ(output.lines()[2]["width"], 15);
}

TEST_F(CommandLine, ABatchMayHaveATitleButNotBeEmpty) {
    EXPECT_EQ(answers({"judge", "--batch", files.write("batch.txt", "Week 3\n--moves h8\n")}).size(), 1);
    EXPECT_THAT(refusal({"judge", "--batch", files.write("batch.txt", "")}), HasSubstr("no problems in it"));
}

TEST_F(CommandLine, ABadFileLeavesTheRestAnswered) {
    const Output output =
        caro({"judge", "--json", files.write("a.sgf", "(;B[hh]"), files.write("b.txt", "h8"), "missing.psq"});
    EXPECT_EQ(output.status, 2);
    EXPECT_THAT(output.err, HasSubstr("a.sgf: line 1: move 2: the file ends before the game does"));
    EXPECT_THAT(output.err, HasSubstr("missing.psq: there is no such file"));
    EXPECT_EQ(output.lines().size(), 1);
}

TEST_F(CommandLine, MoveAsksEachKindOfPlayerAndLogsIt) {
    for (const std::string ai : {"engine", "minimax", "alphabeta"}) {
        const nlohmann::json move =
            answer({"move", "--ai", ai, "--depth", "3", "--x", "a1 b1 c1 d1", "--o", "h8", "--to-move", "x"});
        EXPECT_EQ(move["move"], "e1");
        EXPECT_EQ(move["pv"][0], "e1");
        EXPECT_EQ(move["win_chance"], 1);
    }
    EXPECT_THAT(files.read("state/caro/caro.log"), HasSubstr("move=e1 algorithm=minimax:3 depth=3 nodes="));
}

TEST_F(CommandLine, BenchPrintsItsSignature) {
    EXPECT_GT(answer({"bench", "--depth", "3"})["nodes"], 1000);
}

}  // namespace
}  // namespace caro::testing
