#include "tests/support/games.hpp"

namespace caro::testing {
namespace {

TEST(Game, EndsOnTheMoveThatFillsTheGap) {
    Game game = game_after("f8 a1 g8 c1 i8 e1 j8 g1");
    EXPECT_FALSE(game.over());
    game.play(cell("h8"));
    EXPECT_EQ(game.result(), (Result{Ending::five_in_a_row, Side::x, parse_cells("f8 g8 h8 i8 j8")}));
}

TEST(Game, RefusesBadMovesAndStaysAsItWas) {
    Game game = game_after("h8");
    EXPECT_EQ(error_of([&] { game.play(cell("h8")); }), "h8 is occupied");
    EXPECT_EQ(error_of([&] { game.play(cell("p3")); }), "p3 is off the 15×15 board");
    EXPECT_EQ(game.to_move(), Side::o);
    EXPECT_EQ(game.ply(), 1);

    game = game_after("h8 h9 i8 i9 j8 j9 k8 k9 l8");
    EXPECT_EQ(error_of([&] { game.play(cell("l9")); }), "the game is already finished: X has won");
}

TEST(Game, UndoesAndRedoesThroughTheEnd) {
    Game game = game_after("h8 h9 i8 i9 j8 j9 k8 k9 l8");
    game.undo();
    EXPECT_FALSE(game.over());
    EXPECT_TRUE(game.board().is_empty(cell("l8")));
    game.redo();
    EXPECT_EQ(game.result()->winner, Side::x);
}

TEST(Game, UndoneStonesDoNotCount) {
    Game game = game_after("h8 a1 i8 c1 j8 e1 k8");
    game.undo();
    for (const Cell move : parse_cells("g8 g1 f9 i1 l8")) {
        game.play(move);
    }
    EXPECT_FALSE(game.over());
}

TEST(Game, ANewMoveIsAVariationUntilPromoted) {
    Game game = game_after("h8 i9 j10");
    game.go_to_ply(1);
    game.play(cell("g7"));
    game.go_to_ply(0);
    EXPECT_EQ(to_string(game.moves_ahead()), "h8 i9 j10");
    game.redo();
    game.play(cell("g7"));
    game.promote_current_line();
    game.go_to_ply(0);
    EXPECT_EQ(to_string(game.moves_ahead()), "h8 g7");
}

TEST(Game, AFullBoardIsADraw) {
    const Game game =
        game_after("a1 c1 b1 d1 e1 a2 c2 b2 d2 e2 a3 c3 b3 d3 e3 a4 c4 b4 d4 e4 a5 c5 b5 d5 e5", {}, {5, 5});
    EXPECT_EQ(game.result(), (Result{Ending::no_moves_left, std::nullopt, {}}));
}

TEST(Game, RefusesStonesWithTwoWinners) {
    EXPECT_EQ(error_of([] { game_with("a1 b1 c1 d1 e1", "a3 b3 c3 d3 e3", Side::x); }),
              "both sides have a winning line");
}

TEST(Notation, ReadsMovesHoweverTheyAreTyped) {
    for (const char* const text :
         {"h8i9j10", "H8, I9; J10", "1. h8 i9 2. j10", "1.h8 2.i9 3.j10", "h8_i9_j10\r\n"}) {
        EXPECT_EQ(to_string(parse_cells(text)), "h8 i9 j10") << text;
    }
    for (const char* const text : {"h", "8", "hh8", "h8x", "h888", "h8 é1"}) {
        EXPECT_THAT(error_of([&] { parse_cells(text); }), ::testing::HasSubstr("is not a cell")) << text;
    }
}

TEST(Notation, ReadsSizes) {
    EXPECT_EQ(parse_size("5"), (Size{5, 5}));
    EXPECT_EQ(parse_size("26X7"), (Size{26, 7}));
    EXPECT_EQ(error_of([] { parse_size("27"); }), "boards run from 5×5 to 26×26, not 27×27");
    EXPECT_THAT(error_of([] { parse_size("big"); }), ::testing::HasSubstr("is not a board size"));
}

}  // namespace
}  // namespace caro::testing
