#include "board/sgf.hpp"
#include "tests/support/games.hpp"

namespace caro::testing {
namespace {

std::string moves_of(std::string_view text) {
    return to_string(read_game(text).moves());
}

std::string error_reading(std::string_view text) {
    return error_of([&] { read_game(text); });
}

TEST(Sgf, RandomGamesSurviveARoundTrip) {
    Random random{1};
    for (const Rules rules : all_rules()) {
        const Game game = random_game(random, rules, {random.between(5, 26), random.between(5, 26)}, 20);
        Game read = read_game(write_sgf(game));
        read.go_to_ply(game.ply());
        EXPECT_EQ(read.rules(), rules);
        EXPECT_EQ(read.board(), game.board());
        EXPECT_EQ(write_sgf(read), write_sgf(game));
    }
}

TEST(Sgf, KeepsVariationsCommentsNamesAndSetUpStones) {
    const std::string text =
        "(;GM[4]FF[4]CA[UTF-8]AP[Caro:" CARO_VERSION
        R"(]SZ[9:7]RU[caro5 edge-blocks]PB[Lê \] \\ (;)]RE[B+R]AB[aa]PL[W]C[first];W[bb]C[a\]b]
(;B[cc]C[main])
(;B[dd];W[ee]))
)";
    const Game game = read_game(text);
    EXPECT_EQ(game.player_names[Side::x], R"(Lê ] \ (;))");
    EXPECT_EQ(to_string(game.moves()), "b6 c5");
    EXPECT_TRUE(game.ended_by(Ending::resignation));
    EXPECT_EQ(write_sgf(game), text);
}

TEST(Sgf, ReadsFilesAsTheyReallyAre) {
    EXPECT_EQ(moves_of("My game (2)\r\n\r\n( ;gm[1]\r\n;b[HH] ;W[ig];)"), "h8 i9");
    EXPECT_EQ(moves_of("(;B[hh]W[ig]B[ii])"), "h8 i9 i7");
    EXPECT_EQ(moves_of("(;B[hh];W[])(;B[aa])"), "h8");
    EXPECT_EQ(moves_of("(;B[tt]SZ[20])"), "t1");
    EXPECT_EQ(read_game("(;AB[aa:bc])").board().stones(), 6);
    EXPECT_EQ(read_game("(;RU[Soosyrv-8];B[hh])").rules().variant, Variant::renju);
    EXPECT_EQ(read_game("(;RU[1];B[hh])").rules().variant, Variant::standard);
}

TEST(Sgf, NamesTheLineAndTheCause) {
    EXPECT_EQ(error_reading("(;\n;B[hh]\n;W[hh])"), "line 3: move 2 (h8): h8 is occupied");
    EXPECT_EQ(error_reading("(;B[hh];B[ii])"), "line 1: move 2 (i7): X moves twice in a row");
    EXPECT_EQ(error_reading("(;B[hh]\r\n;W[i"), "line 2: move 2: the file ends before the game does");
    EXPECT_EQ(error_reading("(;SZ[99])"), "line 1: boards run from 5×5 to 26×26, not 99×99");
    EXPECT_EQ(error_reading("(;B[h8])"), "line 1: move 1: \"h8\" is not a move");
}

TEST(Sgf, DeepNestingDoesNotOverflowTheStack) {
    EXPECT_EQ(moves_of("(;B[hh]" + std::string(200'000, '(') + ";W[ig]" + std::string(200'001, ')')),
              "h8 i9");
}

TEST(Psq, ReadsMovesNamesAndTheTournamentsRule) {
    const Game game =
        read_game("Piskvorky 20x15, 11:11, 0\r\n8,8,0\r\n\r\n9,7\r\nA.zip\r\nB.zip\r\n-1\r\n2,Renju\r\n");
    EXPECT_EQ(game.size(), (Size{20, 15}));
    EXPECT_EQ(to_string(game.moves()), "h8 i9");
    EXPECT_EQ(game.player_names[Side::o], "B.zip");
    EXPECT_EQ(game.rules().variant, Variant::renju);
    EXPECT_EQ(error_reading("Piskvorky 15x15, 0:0, 0\n8,8,0\n9,x,0\n7,7,0\n"),
              "line 3: move 2: \"9,x,0\" is not a move");
}

TEST(MoveText, SkipsATitleAndCommentsButNotASlip) {
    EXPECT_EQ(moves_of("Ván cờ ngày 2\n\n1. h8 i9 # even\r\n2. J10"), "h8 i9 j10");
    EXPECT_EQ(moves_of("Game 1\nh8"), "h8");
    EXPECT_THAT(error_reading("hh8 i9\nj10"), ::testing::StartsWith("line 1: move 1: \"hh8\" is not a cell"));
    EXPECT_EQ(error_reading("\n"), "there are no moves in it");
}

TEST(Record, TakesTheRuleFromTheUserThenTheFileThenTheEnding) {
    const std::string blocked_five = "d8 c8 e8 i8 f8 a1 g8 a3 h8";
    EXPECT_EQ(read_game("(;RU[renju];B[hh])", {Variant::caro6}).rules().variant, Variant::caro6);
    EXPECT_EQ(read_game("h8 h9 i8 i9 j8 j9 k8 k9 l8").rules().variant, Variant::caro);
    EXPECT_EQ(read_game(blocked_five).rules().variant, Variant::freestyle);
    EXPECT_EQ(read_game(blocked_five + " a5").rules().variant, Variant::caro);
    EXPECT_EQ(read_game("c8 a1 d8 a2 e8 a3 g8 a4 h8 o1 f8 a5").rules().variant, Variant::standard);
}

TEST(Record, AWinkInANameOrACommentIsNotSgf) {
    EXPECT_EQ(to_string(read_game("h8 i9 # good (;\nj10").moves()), "h8 i9 j10");
    EXPECT_EQ(to_string(read_game("Piskvorky 15x15\n8,8,0\nme (;\nyou\n-1\n").moves()), "h8");
    EXPECT_EQ(to_string(read_game("# from a friend\n(;B[hh]C[\nPiskvorky 15x15])").moves()), "h8");
}

}  // namespace
}  // namespace caro::testing
