#include <sstream>

#include "ai/protocol/match_settings.hpp"
#include "ai/protocol/serve.hpp"
#include "tests/support/games.hpp"

namespace caro::testing {
namespace {

using ::testing::AnyOf;
using ::testing::ElementsAre;
using ::testing::MatchesRegex;
using ::testing::StartsWith;

std::vector<std::string> replies_to(const std::string& commands) {
    std::istringstream input{"INFO max_depth 4\n" + commands};
    std::ostringstream output;
    protocol::serve(input, output);
    const std::string text = output.str();
    const std::vector<std::string_view> lines = split(text, "\n");
    return {lines.begin(), lines.end()};
}

const auto a_point = MatchesRegex("[0-9]+,[0-9]+");

TEST(Protocol, PlaysAGameInEitherCaseAndWithEitherLineEnd) {
    EXPECT_THAT(replies_to("START 15\r\nINFO rule 1\r\nBEGIN\r\n\r\nturn 8,8\nABOUT\nEND\nABOUT\n"),
                ElementsAre("OK", "7,7", a_point, StartsWith("name=\"Caro\"")));
}

TEST(Protocol, CountsRowsFromTheTopOnARectangle) {
    EXPECT_THAT(
        replies_to(
            "RECTSTART 20,6\nBOARD\n19,0,1\n19,1,1\n19,2,1\n19,3,1\n0,0,2\n2,0,2\n4,0,2\n6,0,2\nDONE\n"),
        ElementsAre("OK", "19,4"));
}

TEST(Protocol, TakesTheRuleAfterStart) {
    // Our four is blocked at both ends; theirs is not.
    const std::string board =
        "BOARD\n1,0,1\n2,0,1\n3,0,1\n4,0,1\n0,0,2\n6,0,2\n0,5,2\n1,5,2\n2,5,2\n3,5,2\nDONE\n";
    EXPECT_THAT(replies_to("START 15\nINFO rule 0\n" + board), ElementsAre("OK", "5,0"));
    EXPECT_THAT(replies_to("START 15\nINFO rule 8\n" + board), ElementsAre("OK", "4,5"));
    EXPECT_THAT(replies_to("START 15\nINFO caro_rule caro edge-blocks\n" + board),
                ElementsAre("OK", AnyOf("4,5", "5,5")));
}

TEST(Protocol, GoesOnFromTheLastGoodState) {
    EXPECT_THAT(
        replies_to("BEGIN\nSTART 4\nSTART 15\nBEGIN\nTURN 7,7\nTURN 15,0\nTURN x\nDANCE\nBOARD\n1,1,7\nDONE\n"
                   "TAKEBACK 7,7\nTAKEBACK 7,7\nTURN 7,7\nRESTART\nBEGIN\n"),
        ElementsAre(StartsWith("ERROR"), StartsWith("ERROR"), "OK", "7,7", "ERROR h8 is occupied",
                    StartsWith("ERROR"), StartsWith("ERROR"), "UNKNOWN dance", StartsWith("ERROR"), "OK",
                    StartsWith("ERROR"), a_point, "OK", "7,7"));
}

TEST(Protocol, HoldsAComplaintAboutInfoUntilAMoveIsAskedFor) {
    EXPECT_THAT(replies_to("INFO rule 3\nINFO colour blue\nSTART 15\nBEGIN\nBEGIN\n"),
                ElementsAre("OK", StartsWith("ERROR rule 3"), "7,7"));
}

TEST(Protocol, AStopEndsASearchThatHasNoOtherLimit) {
    EXPECT_THAT(replies_to("INFO max_depth 60\nSTART 20\nTURN 9,9\nyxstop\nABOUT\n"),
                ElementsAre("OK", a_point, StartsWith("name")));
}

TEST(Protocol, TakesALoneCarriageReturnAsALineEnd) {
    EXPECT_THAT(replies_to("START 15\rBEGIN\rABOUT"), ElementsAre("OK", "7,7", StartsWith("name")));
}

TEST(Protocol, PlaysWhatItIsTold) {
    EXPECT_THAT(replies_to("START 15\nPLAY 3,4\nPLAY 3,4\nTAKEBACK 3,4\n"),
                ElementsAre("OK", "3,4", StartsWith("ERROR"), "OK"));
}

TEST(Protocol, DecidesSwap2AndPlaysOn) {
    EXPECT_THAT(replies_to("START 15\nSWAP2BOARD\nDONE\n"),
                ElementsAre("OK", MatchesRegex("([0-9]+,[0-9]+ ?){3}")));
    EXPECT_THAT(replies_to("START 15\nSWAP2BOARD\n7,7\n0,0\n8,8\nDONE\nTURN 14,0\n"),
                ElementsAre("OK", "SWAP", a_point));
    EXPECT_THAT(replies_to("START 15\nSWAP2BOARD\n0,0\n7,7\n14,14\n8,8\n0,14\nDONE\nSWAP2BOARD\n1,1\nDONE\n"),
                ElementsAre("OK", a_point, StartsWith("ERROR")));
}

TEST(Protocol, FollowsYixinBoardsHabits) {
    const std::string two_twos = "yxboard\n7,5,1\n0,0,2\n7,6,1\n0,2,2\n5,7,1\n0,4,2\n6,7,1\n0,6,2\ndone\n";
    EXPECT_THAT(
        replies_to("INFO rule 2\nINFO max_node -1\nstart 15 15\n" + two_twos + "yxshowforbid\nyxhashclear\n"),
        ElementsAre("OK", "FORBID 0707."));
    EXPECT_THAT(replies_to("start 20 6\nyxblock\n1,1\ndone\nboard\ndone\nturn 5,19\n"),
                ElementsAre("OK", "UNKNOWN yxblock", "3,9", a_point));
    EXPECT_THAT(replies_to("start 15 15\nyxboard\n7,7,2\n0,0,1\n8,8,2\ndone\nyxswap2step2\n"),
                ElementsAre("OK", "MESSAGE SWAP2 SWAP1 YES"));
    EXPECT_THAT(replies_to("start 15 15\nyxswap2step1\n").back(),
                MatchesRegex("MESSAGE SWAP2 MOVE3 [0-9]+ [0-9]+"));
    EXPECT_THAT(replies_to("START 15\ninfo show_detail 1\nBEGIN\n").at(1), StartsWith("MESSAGE depth 1"));
}

TEST(Protocol, KeepsWithinTheClockAndTheMemory) {
    protocol::MatchSettings settings;
    settings.set("timeout_turn", "1000");
    EXPECT_EQ(settings.limits().longest()->count(), 978);
    settings.set("time_left", "1800");
    EXPECT_EQ(settings.limits().longest()->count(), 264);
    settings.set("time_left", "-30");
    EXPECT_LE(settings.limits().longest()->count(), 0);
    settings.set("max_memory", "20000000");
    EXPECT_LT(settings.engine_options(0).table_bytes, 12'000'000);
}

}  // namespace
}  // namespace caro::testing
