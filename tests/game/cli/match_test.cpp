#include "tests/support/command_line.hpp"
#include "tests/support/fake_engine.hpp"

namespace caro::testing {
namespace {

using ::testing::HasSubstr;
using Arguments = std::vector<std::string>;

class Matches : public CommandLine {
protected:
    Arguments match(const std::string& a, const std::string& b, const Arguments& more) const {
        Arguments all{"match", a, b, "--openings", openings_};
        all.insert(all.end(), more.begin(), more.end());
        return all;
    }

    std::string out = to_utf8(files.path("match.sgf"));

private:
    std::string openings_ = files.write(
        "openings.txt", "\xef\xbb\xbfMy openings\r\nH8 i9 j7\r\n\r\n0,0, 1,0, 1,3\r\ne5 g6 f9\r\n");
};

TEST_F(Matches, TheStrongerPlayerIsRatedHigher) {
    const auto result = answer(match("level:6", "level:1", {"--games", "9"}));
    EXPECT_EQ(result["wins"].get<int>() + result["losses"].get<int>() + result["draws"].get<int>(), 9);
    EXPECT_GT(result["elo"], 200);
    EXPECT_GT(result["elo_error"], 0);
    EXPECT_EQ(result["a"]["announced_wins_not_won"], 0);
}

TEST_F(Matches, TheTopLevelThinksForAsLongAsInAGame) {
    const auto result = answer(match("level:10", "engine", {"--games", "1", "--draw-after", "3"}));
    EXPECT_THAT(result["conditions"].get<std::string>(),
                HasSubstr("level:10 (1000 ms a move, 1 thread) against engine (100 ms a move, 1 thread)"));
}

TEST_F(Matches, ResumesAfterBeingCutOffAnywhereInItsFile) {
    const Arguments options{"--games", "4", "--parallel", "1", "--out", out};
    const auto whole = answer(match("level:3", "alphabeta:1", options));
    const std::string text = files.read("match.sgf");
    for (std::size_t length = 0; length < text.size(); length += 41) {
        files.write("match.sgf", text.substr(0, length));
        const auto resumed = answer(match("level:3", "alphabeta:1", options));
        ASSERT_EQ(resumed["games"], 4) << length;
        ASSERT_EQ(resumed["elo"], whole["elo"]);
    }
    EXPECT_NE(answer({"judge", out})["result"], "ongoing");
}

TEST_F(Matches, FilesSplitBySeedAddUpToTheWhole) {
    const std::string second = to_utf8(files.path("second.sgf"));
    answer(match("level:2", "level:3", {"--games", "6", "--out", out}));
    answer(match("level:2", "level:3", {"--games", "8", "--seed", "2", "--out", second}));
    const auto merged = answer({"rate", out, second});
    EXPECT_EQ(merged["games"], 12);
    EXPECT_EQ(merged["elo"], answer(match("level:2", "level:3", {"--games", "12"}))["elo"]);
}

TEST_F(Matches, NeverWritesOverAnotherFile) {
    answer(match("level:1", "level:2", {"--games", "2", "--out", out}));
    EXPECT_THAT(refusal(match("level:1", "level:3", {"--out", out})), HasSubstr("another match"));
    for (const std::string text :
         {"(;GM[4]B[hh])", "shopping list", "(;GM[4]FF[4]CA[UTF-8]AP[Caro:0.1.0];B[hh];W["}) {
        files.write("match.sgf", text);
        refusal(match("level:1", "level:2", {"--out", out}));
        EXPECT_EQ(files.read("match.sgf"), text);
    }
}

TEST_F(Matches, TheSequentialTestEndsTheMatch) {
    const auto result = answer(match("level:5", "level:1", {"--sprt", "0,50"}));
    EXPECT_EQ(result["sprt"]["result"], "passed");
    EXPECT_LT(result["games"], 80);
}

TEST_F(Matches, CountsEachKindOfFaultApart) {
    for (const auto& [kind, script] : {std::pair{"crashes", "exit 3"},
                                       {"timeouts", "sleep 60"},
                                       {"timeouts", "yes MESSAGE hm"},
                                       {"illegal_moves", "echo 7,7"},
                                       {"illegal_moves", "echo 99,0"}}) {
        const std::string tolerance = std::string_view{kind} == "timeouts" ? "50" : "60000";
        const auto result =
            answer(match("level:1", fake_engine(files, "pbrain-bad", script),
                         {"--games", "2", "--rule", "caro5", "--time-b", "1", "--tolerance", tolerance}));
        EXPECT_EQ(result["b"][kind], 2) << script;
        EXPECT_EQ(result["wins"], 0);
        EXPECT_EQ(result["forfeits"], 2);
    }
}

TEST_F(Matches, PlaysOurOwnProgramUnderEveryRuleButOffersOthersOnlyTheNumberedOnes) {
    const auto result = answer(match(
        CARO_PBRAIN, "level:1", {"--games", "2", "--nodes", "2000", "--edge-blocks", "--size", "12x16"}));
    EXPECT_EQ(result["wins"], 2);
    EXPECT_THAT(refusal(match("engine", fake_engine(files, "pbrain-other", "echo 0,$n"), {})),
                HasSubstr("no number for the rule caro"));
    EXPECT_THAT(refusal(match("engine", files.write("notes.txt", "x"), {"--rule", "caro5"})),
                HasSubstr("cannot be started"));
    EXPECT_THAT(refusal(match("engine", "level:11", {})), HasSubstr("from 1 to 10"));
}

TEST_F(Matches, OpeningsFollowTheirSeed) {
    const auto four =
        answers({"openings", "--count", "4", "--nodes", "500", "--rule", "renju", "--size", "7x9"});
    EXPECT_EQ(four.size(), 4);
    EXPECT_NE(four[0], four[1]);
    EXPECT_EQ(four[3], answer({"openings", "--count", "1", "--seed", "3", "--nodes", "500", "--rule", "renju",
                               "--size", "7x9"}));
}

}  // namespace
}  // namespace caro::testing
