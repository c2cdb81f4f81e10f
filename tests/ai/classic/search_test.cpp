#include "ai/classic/classic_player.hpp"
#include "ai/classic/ladder.hpp"
#include "tests/support/games.hpp"
#include "tests/support/plain_caro.hpp"

namespace caro::testing {
namespace {

using namespace classic;

Measurement search(const Game& game, Algorithm algorithm, int depth, const Settings& settings = {}) {
    CaroGame searched{game, settings};
    return run(searched, algorithm, depth);
}

struct Case {
    Game game;
    Settings settings;
    int depth;
};

Case random_case(Random& random) {
    const Size size{random.between(5, 9), random.between(5, 9)};
    Settings settings{random.pick(evaluation_names.values()), Settings{}.weights, random.between(0, 2)};
    if (random.percent(30)) {
        std::ranges::generate(settings.weights, [&] { return random.below(50); });
    }
    const Game game = random_game(random, random.pick(all_rules()), size, random.below(size.cells()));
    return {game, settings, random.between(1, size.cells() - game.ply() < 20 ? 4 : 3)};
}

TEST(ClassicSearch, EveryRungReturnsMinimaxsValue) {
    Random random{1};
    for (int trial = 0; trial < 1000; ++trial) {
        const auto [game, settings, depth] = random_case(random);
        const Choice expected = *search(game, Algorithm::minimax, depth, settings).choice;
        ASSERT_EQ(search(game, Algorithm::alphabeta, depth, settings).choice->move, expected.move)
            << describe(game);
        for (const Algorithm algorithm : algorithm_names.values()) {
            ASSERT_EQ(search(game, algorithm, depth, settings).choice->score, expected.score)
                << describe(game);
        }
    }
}

TEST(ClassicSearch, AgreesWithItsRescanningTwinNodeForNode) {
    Random random{2};
    for (int trial = 0; trial < 400; ++trial) {
        auto [game, settings, depth] = random_case(random);
        if (trial % 10 == 0) {
            game = random_game(random, game.rules(), {26, 26}, 60);
            depth = 1;
        }
        PlainCaro twin{game, settings};
        const Measurement expected = run(twin, Algorithm::alphabeta, depth);
        const Measurement found = search(game, Algorithm::alphabeta, depth, settings);
        ASSERT_EQ(found.choice->move, expected.choice->move) << describe(game);
        ASSERT_EQ(found.choice->score, expected.choice->score) << describe(game);
        ASSERT_EQ(found.counts, expected.counts) << describe(game);
    }
}

TEST(ClassicSearch, CountsTheRootAndEveryPositionEntered) {
    EXPECT_EQ(search(Game{}, Algorithm::minimax, 1).counts, (Counts{2, 1, 0}));
    EXPECT_EQ(search(Game{}, Algorithm::minimax, 2).counts, (Counts{26, 24, 0}));
    EXPECT_EQ(search(Game{{}, {5, 5}}, Algorithm::minimax, 3, {.radius = 0}).counts,
              (Counts{1 + 25 + 25 * 24 + 25 * 24 * 23, 25 * 24 * 23, 0}));
}

TEST(ClassicSearch, OpensInTheCentre) {
    EXPECT_EQ(CaroGame::cell_of(search(Game{}, Algorithm::alphabeta, 2).choice->move), cell("h8"));
    EXPECT_EQ(CaroGame::cell_of(search(Game{{}, {20, 20}}, Algorithm::alphabeta, 2).choice->move),
              cell("k11"));
}

TEST(ClassicSearch, PrefersTheQuickestWinAndTheSlowestLoss) {
    EXPECT_EQ(search(game_with_row("..XXXX..", Side::x), Algorithm::alphabeta, 3).choice->score, win - 1);
    EXPECT_EQ(search(game_with_row("...XXX...", Side::x), Algorithm::alphabeta, 3).choice->score, win - 3);
    EXPECT_EQ(search(game_with_row("..XXXX..", Side::o), Algorithm::alphabeta, 3).choice->score, 2 - win);
}

TEST(ClassicEvaluation, AddsEachRunsWeightTimesItsOpenEnds) {
    // X: a three with one open end, and 3 stones × 3 other lines × 2 ends. O, on the edge: 1 + 2 + 1 + 1
    // ends, less one.
    const Game game = game_with_row("OXXX.", Side::x);
    EXPECT_EQ(CaroGame(game, {}).value(Side::x), 100 + 18);
    EXPECT_EQ(CaroGame(game, {}).value(Side::o), 4);
    EXPECT_EQ(CaroGame(game, {Evaluation::longest_run}).evaluate(), 100 - 1);
    EXPECT_EQ(CaroGame(game_with_row("OXXXXXO", Side::o), {Evaluation::longest_run}).evaluate(), 1 - 1000);
}

TEST(ClassicPlayer, ReportsTheNodesOfItsOwnDepthAlone) {
    const Game game = game_after("h8 i9");
    const Thought thought = ClassicPlayer{Algorithm::alphabeta, 3, {}}.think(game, {}, {}, {});
    EXPECT_EQ(thought.nodes, search(game, Algorithm::alphabeta, 3).counts.nodes);
}

TEST(ClassicPlayer, CutShortItPlaysTheDeepestFinishedMove) {
    const Game game = game_with_row("OXXXX", Side::o, {Variant::freestyle});
    const Thought thought = ClassicPlayer{Algorithm::minimax, 8, {}}.think(game, {.nodes = 10'000}, {}, {});
    EXPECT_EQ(thought.depth, 2);
    EXPECT_EQ(thought.move(), cell("f8"));
}

}  // namespace
}  // namespace caro::testing
