#include "tests/support/command_line.hpp"
#include "tests/support/games.hpp"

namespace caro::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

class Records : public CommandLine {
protected:
    std::string path(std::string_view name) const { return to_utf8(files.path(name)); }
};

TEST_F(Records, SolveGivesTheLineThroughToTheFive) {
    const auto win =
        answer({"solve", "--rule", "freestyle", "--moves", "h8 a1 i8 a3 j8 a5", "--mode", "vcf"});
    EXPECT_EQ(win["result"], "win");
    EXPECT_EQ(win["line"].size(), 3);
    EXPECT_EQ(answer({"solve", "--moves", "h8 i9"})["result"], "none");
}

TEST_F(Records, EveryRuleAndSizeSurvivesEveryFormat) {
    Random random{8};
    for (const Rules rules : all_rules()) {
        const Game game = random_game(random, rules, {random.between(5, 26), random.between(5, 26)}, 12);
        const std::string text =
            files.write("0.txt", fmt::format("# rule: {}; size: {}\n{}", to_string(rules),
                                             to_string(game.size()), to_string(game.moves())));
        auto expected = answer({"judge", text});
        ASSERT_EQ(expected["rule"], variant_names[rules.variant]);
        std::string from = text;
        for (const std::string name : {"1.psq", "2.SGF", "3.psq", "4.txt"}) {
            answer({"convert", std::exchange(from, path(name)), path(name)});
            expected["source"] = from;
            ASSERT_EQ(answer({"judge", from}), expected);
        }
        EXPECT_EQ(files.read("1.psq"), files.read("3.psq"));
    }
}

TEST_F(Records, ConvertSaysWhatIsLostAndKeepsNamesAsText) {
    const std::string game = files.write("a.sgf", "(;PB[<b>&]PW[3,4]GN[Final];B[hh]C[nice](;W[ii])(;W[jj]))");
    EXPECT_THAT(caro({"convert", game, path("a.psq")}).err, HasSubstr("Only the main line"));
    EXPECT_EQ(answer({"judge", path("a.psq")})["moves"].size(), 2);
    answer({"convert", game, path("b.sgf")});
    EXPECT_THAT(files.read("b.sgf"),
                ::testing::AllOf(HasSubstr("GN[Final]"), HasSubstr("C[nice]"), HasSubstr("(;W[jj])")));
    answer({"convert", game, path("a.svg")});
    EXPECT_THAT(files.read("a.svg"), Not(HasSubstr("<b>")));
    EXPECT_THAT(refusal({"convert", game, path("a.doc")}), HasSubstr("must end in"));
    EXPECT_THAT(refusal({"convert", files.write("c.sgf", "(;AB[aa][bb][cc])"), path("c.psq")}),
                HasSubstr("only .sgf"));
}

TEST_F(Records, ATournamentGameThatEndsOnATakenCellIsAForfeit) {
    const Output output =
        caro({"judge",
              files.write("a.psq",
                          "Piskvorky 15x15, 11:11, 0\n8,8,0\n9,9,0\n8,8,5\nA.zip\nB.zip\n-1\n2,Standard1\n"),
              "--json"});
    EXPECT_EQ(output.status, 0);
    EXPECT_EQ(output.lines().at(0)["moves"].size(), 2);
    EXPECT_THAT(output.err, HasSubstr("X forfeited the game: move 3 (h8)"));
}

TEST_F(Records, ADamagedRecordNamesTheMove) {
    EXPECT_THAT(refusal({"judge", files.write("a.sgf", "(;B[hh];W[ii];B[j")}),
                HasSubstr("line 1: move 3: the file ends"));
    EXPECT_THAT(refusal({"judge", files.write("a.psq", "Piskvorky 15x15, 11:11, 0\n8,8,0\n9,")}),
                HasSubstr("line 3: move 2"));
    EXPECT_THAT(refusal({"judge", files.write("a.txt", "1. h8 i9 2. j")}), HasSubstr("move 3"));
}

TEST_F(Records, ReviewGivesALineForEachMove) {
    const auto moves = answers({"review", files.write("a.txt", "h8 h9 i8 i9 j8 a1 k8 l8 g8"), "--rule",
                                "freestyle", "--nodes", "2000"});
    ASSERT_EQ(moves.size(), 9);
    EXPECT_EQ(moves[5]["move"], "a1");
    EXPECT_EQ(moves[8]["grade"], "best");
    EXPECT_EQ(moves[8]["win_chance"], 1);
}

TEST_F(Records, ADamagedNetworkIsRefusedWithAReason) {
    const std::string good = read_bytes(CARO_ASSETS "/networks/caro.net");
    const auto move = [&](const std::string& bytes) {
        return std::vector<std::string>{
            "move", "--moves", "h8", "--depth", "2", "--network", files.write("a.net", bytes)};
    };
    EXPECT_EQ(answer(move(good))["score"], answer({"move", "--moves", "h8", "--depth", "2"})["score"]);
    EXPECT_THAT(refusal(move("hello")), HasSubstr("not a network"));
    EXPECT_THAT(refusal(move(good.substr(0, 999))), HasSubstr("999 bytes"));
    EXPECT_THAT(refusal(move(std::string{good}.replace(7, 1, "\2"))), HasSubstr("version 2"));
    EXPECT_THAT(refusal(move(std::string{good}.replace(5000, 4, "oops"))), HasSubstr("checksum"));
}

}  // namespace
}  // namespace caro::testing
