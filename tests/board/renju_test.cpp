#include "tests/support/games.hpp"

namespace caro::testing {
namespace {

using renju::Foul;

Foul foul_at_h8(std::string_view x, std::string_view o = "") {
    return game_with(x, o, Side::x, {Variant::renju}).foul_at(cell("h8"));
}

TEST(Renju, ForbidsOverlinesAndDoubleFoursAndThrees) {
    EXPECT_EQ(foul_at_h8("e8 f8 g8 i8 j8"), Foul::overline);
    EXPECT_EQ(foul_at_h8("e8 f8 g8 h5 h6 h7"), Foul::double_four);
    EXPECT_EQ(foul_at_h8("f8 g8 h6 h7"), Foul::double_three);
    EXPECT_EQ(foul_at_h8("e8 g8 h5 h6"), Foul::double_three);
}

TEST(Renju, TwoFoursCanShareALine) {
    EXPECT_EQ(foul_at_h8("e8 g8 i8 k8"), Foul::double_four);
    EXPECT_EQ(foul_at_h8("e8 f8 i8 k8 l8"), Foul::double_four);
    EXPECT_EQ(foul_at_h8("d8 e8 f8 j8 k8 l8"), Foul::double_four);
}

TEST(Renju, AllowsAFourWithOneThreeAndAFiveWithAnything) {
    EXPECT_EQ(foul_at_h8("e8 f8 g8"), Foul::none);
    EXPECT_EQ(foul_at_h8("e8 f8 g8 h6 h7"), Foul::none);
    EXPECT_EQ(foul_at_h8("e8 f8 g8 h6 h7 f6 g7"), Foul::double_three);
    EXPECT_EQ(foul_at_h8("d8 e8 f8 g8 h5 h6 h7 h9 h10"), Foul::none);
}

TEST(Renju, AThreeWithNoRoomForAStraightFourIsNone) {
    EXPECT_EQ(foul_at_h8("f8 g8 h6 h7", "d8 j8"), Foul::none);
    EXPECT_EQ(foul_at_h8("f8 g8 h6 h7 c8 k8"), Foul::none);
}

// In each, row 8 could become a straight four only at g8.
TEST(Renju, AThreeIsFalseWhenItsFourWouldBeForbidden) {
    EXPECT_EQ(foul_at_h8("e8 f8 h9 h10"), Foul::double_three);
    // g8 would make a second four, up column g.
    EXPECT_EQ(foul_at_h8("e8 f8 h9 h10 g10 g11 g12"), Foul::none);
    // g8 would make two more threes, up column g and down to j5: this takes the recursion.
    EXPECT_EQ(foul_at_h8("e8 f8 i9 j10 g10 g11 i6 j5"), Foul::none);
    // One of those is itself false, since its only four, at h7, would be a second one up column h.
    EXPECT_EQ(foul_at_h8("e8 f8 h9 h10 g10 g11 i6 j5"), Foul::double_three);
}

TEST(Renju, AForbiddenMoveInARecordLoses) {
    const Game game = game_after("f8 a1 g8 a3 h6 a5 h7 a7 h8", {Variant::renju});
    EXPECT_EQ(game.result(), (Result{Ending::forbidden_move, Side::o, {}}));
}

TEST(Renju, OHasNoForbiddenMoves) {
    EXPECT_THAT(game_with("", "f8 g8 h6 h7", Side::o, {Variant::renju}).forbidden_cells(),
                ::testing::IsEmpty());
}

}  // namespace
}  // namespace caro::testing
