#include <set>

#include "ai/analysis/defence.hpp"
#include "ai/analysis/puzzles.hpp"
#include "ai/analysis/review.hpp"
#include "ai/analysis/swap2.hpp"
#include "ai/analysis/threat_map.hpp"
#include "ai/solver/solver.hpp"
#include "ai/training/self_play.hpp"
#include "tests/support/games.hpp"

namespace caro::testing {
namespace {

using ::testing::Contains;
using ::testing::Not;

std::vector<ReviewedMove> review(const Game& game) {
    return Reviewer{3000}.review(game, {}, [](double /*share*/) {});
}

TEST(Review, FindsAPlantedBlunder) {
    int planted = 0;
    for (std::uint64_t seed = 0; planted < 6; ++seed) {
        Game game =
            training::play_against_itself({variant_names.values()[seed % 6]}, {}, 1000, seed).replayed();
        game.go_to_ply(14);
        engine::Engine engine{{.table_bytes = 1 << 20}};
        const auto think = [&] { return engine.think(game, {.nodes = 10'000}, {}, {}); };
        if (game.over() || !game.is_legal(cell("a1")) || think().best().win_chance < 0.35 ||
            think().best().plies_to_end) {
            continue;
        }
        game.play(cell("a1"));
        if (think().best().plies_to_end > 0) {
            while (!game.over()) {
                game.play(think().move());
            }
            const ReviewedMove move = review(game).at(14);
            EXPECT_EQ(move.grade, Grade::blunder) << describe(game);
            EXPECT_LT(move.played.plies_to_end, 0);
            ++planted;
        }
    }
}

TEST(Review, NamesAMissedFiveAndAForbiddenMove) {
    const ReviewedMove missed =
        review(game_after("h8 a1 i8 a3 j8 a5 k8 g8 c12", {Variant::freestyle})).back();
    EXPECT_EQ(missed.grade, Grade::missed_win);
    EXPECT_EQ(missed.best.moves.front(), cell("l8"));
    const ReviewedMove foul = review(game_after("f8 a1 g8 a3 h6 a5 h7 a7 h8", {Variant::renju})).back();
    EXPECT_TRUE(foul.forbidden);
    EXPECT_EQ(foul.grade, Grade::blunder);
}

TEST(ThreatMap, FollowsTheRule) {
    const ThreatMark fifth{cell("f8"), Side::x, ThreatKind::makes_five};
    EXPECT_THAT(threat_map(game_with_row("OXXXX.O", Side::o, {Variant::freestyle})), Contains(fifth));
    EXPECT_THAT(threat_map(game_with_row("OXXXX.O", Side::o)), Not(Contains(fifth)));
    const ThreatMark three{cell("h8"), Side::x, ThreatKind::makes_three};
    EXPECT_THAT(threat_map(game_with("f8 g8 h6 h7", "", Side::o)), Contains(three));
    EXPECT_THAT(threat_map(game_with("f8 g8 h6 h7", "", Side::o, {Variant::renju})), Not(Contains(three)));
}

TEST(Defence, HoldsWhereItCanAndOtherwiseLastsLongest) {
    const Rules freestyle{Variant::freestyle};
    EXPECT_EQ(most_stubborn_defence(game_with("g8 h8 i8", "h9 h7", Side::o, freestyle), {}).moves_to_lose,
              std::nullopt);
    // Against two threes, only O's own four gains a move, and X's block must keep the attack going.
    const Defence lost =
        most_stubborn_defence(game_with("g8 h8 i8 k3 k4 k5 a15", "b15 c15 d15", Side::o, freestyle), {});
    EXPECT_EQ(lost.moves_to_lose, 3);
    EXPECT_THAT(lost.move, ::testing::AnyOfArray(parse_cells("e15 f15")));
}

TEST(Swap2, TakesTheBetterSide) {
    engine::Engine engine{{.table_bytes = 1 << 20}};
    Random random{1};
    const auto decide = [&](std::string_view moves) {
        return swap2::decide(game_after(moves), engine, {.nodes = 20'000}, random, {});
    };
    EXPECT_EQ(decide("").stones.size(), 3);
    EXPECT_EQ(decide("h8 a1 i9").side, Side::x);
    EXPECT_EQ(decide("a1 h8 o15 i9 a15").side, Side::o);
    EXPECT_THAT(error_of([&] { decide("h8"); }), ::testing::HasSubstr("not 1"));
}

TEST(Puzzles, AreManyAndAllDifferent) {
    std::set<std::uint64_t> ids;
    std::map<Variant, int> counts;
    for (const WinPuzzle& puzzle : shipped_puzzles()) {
        EXPECT_TRUE(ids.insert(puzzle.id()).second);
        ++counts[puzzle.rules.variant];
    }
    EXPECT_GE(counts[Variant::caro], 300);
    EXPECT_GE(counts[Variant::freestyle], 100);
    WinPuzzle turned = shipped_puzzles().front();
    turned.moves = turned.game().transformed(quarter_turn).moves();
    EXPECT_TRUE(ids.contains(turned.id()));
}

TEST(Puzzles, EachIsAWinInExactlyItsNumberOfMoves) {
    for (const WinPuzzle& puzzle : shipped_puzzles()) {
        const auto within = [&](int moves) {
            return solver::solve(puzzle.game(), {.most_moves = moves, .shorten = false}).outcome;
        };
        ASSERT_EQ(within(puzzle.moves_to_win), solver::Outcome::win) << to_line(puzzle);
        ASSERT_EQ(within(puzzle.moves_to_win - 1), solver::Outcome::none) << to_line(puzzle);
    }
}

}  // namespace
}  // namespace caro::testing
