#include "tests/support/games.hpp"

namespace caro::testing {
namespace {

// The rules under which X has won with this row, in the order caro, caro5, caro6, freestyle, standard, renju.
std::string winning_rules(std::string_view row, bool edge_blocks = false) {
    std::string verdicts;
    for (const Variant variant : variant_names.values()) {
        const Game game = game_with_row(row, Side::o, {variant, edge_blocks});
        verdicts += game.over() && game.result()->winner == Side::x ? 'W' : '-';
    }
    return verdicts;
}

TEST(Rules, JudgeEachKindOfLine) {
    EXPECT_EQ(winning_rules(".XXXX."), "------");
    EXPECT_EQ(winning_rules(".XXXXX."), "WWWWWW");
    EXPECT_EQ(winning_rules("OXXXXX."), "WWWWWW");
    EXPECT_EQ(winning_rules("OXXXXXO"), "---WWW");
    EXPECT_EQ(winning_rules("O.XXXXXO"), "WWWWWW");
    EXPECT_EQ(winning_rules(".XXXXXX."), "W-WW--");
    EXPECT_EQ(winning_rules("OXXXXXXO"), "--WW--");
}

TEST(Rules, TheEdgeBlocksOnlyWhenAsked) {
    EXPECT_EQ(winning_rules("XXXXXO"), "WWWWWW");
    EXPECT_EQ(winning_rules("XXXXXO", true), "---WWW");
    EXPECT_EQ(winning_rules("XXXXX.", true), "WWWWWW");
    EXPECT_EQ(winning_rules("XXXXXXO", true), "--WW--");
}

TEST(Rules, InRenjuOnlyOWinsWithAnOverline) {
    EXPECT_EQ(game_with_row(".OOOOOO.", Side::x, {Variant::renju}).result()->ending, Ending::five_in_a_row);
    EXPECT_EQ(game_with_row(".XXXXXX.", Side::o, {Variant::renju}).result(),
              (Result{Ending::forbidden_move, Side::o, {}}));
}

TEST(Rules, OneWinningDirectionIsEnough) {
    Game game = game_with("d8 e8 f8 g8 h4 h5 h6 h7", "c8 i8 h3", Side::x);
    game.play(cell("h8"));
    EXPECT_EQ(to_string(game.result()->line), "h4 h5 h6 h7 h8");
}

}  // namespace
}  // namespace caro::testing
