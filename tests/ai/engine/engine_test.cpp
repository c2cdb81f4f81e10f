#include "ai/engine/engine.hpp"

#include "ai/classic/classic_player.hpp"
#include "ai/engine/bench.hpp"
#include "ai/engine/experience.hpp"
#include "tests/support/games.hpp"

namespace caro::testing {
namespace {

using engine::Engine;
using ::testing::AnyOfArray;

const engine::Options small_table{.table_bytes = 1 << 20};

Thought think(const Game& game, const Limits& limits = {.nodes = 20'000}) {
    return Engine{small_table}.think(game, limits, {}, {});
}

TEST(Engine, WinsRatherThanBlocks) {
    for (const Rules rules : all_rules()) {
        const Thought thought = think(game_after("h8 h9 i8 i9 j8 j9 k8 k9", rules));
        EXPECT_THAT(thought.move(), AnyOfArray(parse_cells("g8 l8")));
        EXPECT_EQ(thought.best().plies_to_end, 1);
    }
}

TEST(Engine, DoesNotTakeAFiveThatDoesNotCount) {
    EXPECT_THAT(think(game_after("h8 f8 g8 f9 i8 f7 j8 l8", {Variant::caro6})).move(),
                AnyOfArray(parse_cells("f5 f6 f10 f11")));
    EXPECT_THAT(think(game_after("h8 h9 i8 h10 g8 h11 j13 h12 g14 h14 i15", {Variant::standard})).move(),
                AnyOfArray(parse_cells("f8 j8")));
}

TEST(Engine, StillBlocksWhenLost) {
    EXPECT_THAT(think(game_with_row("...XXXX...", Side::o)).move(), AnyOfArray(parse_cells("c8 h8")));
    // The four can be blocked, but the two open threes then win.
    const Thought thought =
        think(game_with("b8 c8 d8 e8 j3 k3 l3 j12 k12 l12", "a8", Side::o, {Variant::freestyle}));
    EXPECT_EQ(thought.move(), cell("f8"));
    EXPECT_EQ(thought.best().plies_to_end, -4);
}

TEST(Engine, MovesLegallyWhenTheOnlyBlockIsForbidden) {
    const Game game = game_with("f8 g8 h6 h7 m13", "i9 j10 k11 l12", Side::x, {Variant::renju});
    const Thought thought = think(game);
    EXPECT_TRUE(game.is_legal(thought.move()));
    EXPECT_EQ(thought.best().plies_to_end, -2);
}

TEST(Engine, AnswersEvenWhenStoppedBeforeItStarts) {
    const std::stop_source stop;
    stop.request_stop();
    const Game game = game_with_row("OXXXX", Side::o, {Variant::freestyle});
    EXPECT_EQ(Engine{}.think(game, {}, stop.get_token(), {}).move(), cell("f8"));
}

TEST(Engine, RepeatsItselfExactlyOnOneThread) {
    EXPECT_EQ(engine::bench(6).nodes, engine::bench(6).nodes);
}

TEST(Engine, GivesDistinctLinesBestFirst) {
    const Thought thought = Engine{{.lines = 3}}.think(game_after("h8 i9 h10"), {.depth = 6}, {}, {});
    ASSERT_EQ(thought.variations.size(), 3);
    EXPECT_TRUE(std::ranges::is_sorted(thought.variations, std::greater{}, &Variation::score));
    EXPECT_NE(thought.variations[1].moves[0], thought.variations[2].moves[0]);
    EXPECT_NE(thought.variations[1].moves[0], thought.move());
}

TEST(Engine, ExpectsADrawOnlyWhereNobodyCanWin) {
    const Game cramped = game_after("c3 b2 d4 c4 b3 d3 e2 c2 d2 b4 a5 a1", {}, {5, 5});
    EXPECT_GT(think(cramped).best().draw_chance, 0.9);
    EXPECT_EQ(think(game_with_row("...XXX....", Side::x)).best().draw_chance, 0);
}

TEST(Engine, PlaysWholeLegalGamesOnAnyBoardAndAnyNumberOfThreads) {
    Random random{3};
    for (const Rules rules : all_rules()) {
        for (const Size size : {Size{5, 5}, {6, 11}, {26, 26}}) {
            Game game = random_game(random, rules, size, 4);
            Engine engine{{.threads = random.between(1, 3), .table_bytes = 1 << 20}};
            while (!game.over()) {
                const Cell move = engine.think(game, {.nodes = 600}, {}, {}).move();
                ASSERT_TRUE(game.is_legal(move)) << describe(game);
                game.play(move);
            }
        }
    }
}

// The engine, to move, must win within `plies` against every legal defence.
bool wins_against_all(Game& game, int plies) {
    const Side attacker = game.to_move();
    game.play(think(game, {.depth = plies + 2}).move());
    bool wins = game.over() ? game.result()->winner == attacker : plies > 1;
    for (const Cell defence : game.board().cells()) {
        if (wins && game.is_legal(defence)) {
            game.play(defence);
            wins = !game.over() && wins_against_all(game, plies - 2);
            game.undo();
        }
    }
    game.undo();
    return wins;
}

TEST(Engine, CarriesThroughEveryWinThatItAnnounces) {
    Random random{4};
    for (const Rules rules : all_rules()) {
        for (int checked = 0; checked < 3;) {
            Game game = random_game(random, rules, {7, 8}, random.between(16, 30));
            if (think(game, {.depth = 6}).best().plies_to_end == 5) {
                ASSERT_TRUE(wins_against_all(game, 5)) << describe(game);
                ++checked;
            }
        }
    }
}

TEST(Engine, KeepsItsPromiseOnASmallTableAndFewNodes) {
    Game game = game_after(
        "h12 m13 n15 g15 o10 k11 k10 j11 i11 j10 l12 j12 j9 l11 j13 i13 "
        "h14 i7 h11 h13 g10 i12 g14 m11 n11 g9 e11 j8 l10 m10 m12 e14");
    Engine engine{{.table_bytes = 1 << 16}};
    const Thought promise = engine.think(game, {.nodes = 200'000}, {}, {});
    ASSERT_GT(promise.best().plies_to_end, 9);
    game.play(promise.move());
    while (!game.over()) {
        const bool ours = game.to_move() == Side::x;
        const Thought thought = ours ? engine.think(game, {.nodes = 1}, {}, {}) : think(game);
        ASSERT_TRUE(!ours || thought.best().plies_to_end > 0) << describe(game);
        game.play(thought.move());
    }
}

TEST(Engine, NeverTakesBackAWinInGamesAgainstItself) {
    Random random{5};
    int announced = 0;
    for (const Rules rules : all_rules()) {
        for (int round = 0; round < 4; ++round) {
            Game game = random_game(random, rules, {}, 6);
            std::array engines{Engine{{.table_bytes = 1 << 14}}, Engine{{.table_bytes = 1 << 14}}};
            std::optional<Side> sure;
            while (!game.over() && (sure || game.ply() < 50)) {
                const Thought thought = engines[game.ply() % 2].think(game, {.nodes = 500}, {}, {});
                const bool announces = thought.best().plies_to_end > 0;
                ASSERT_TRUE(!sure || announces == (sure == game.to_move())) << describe(game);
                sure = announces ? game.to_move() : sure;
                game.play(thought.move());
            }
            ASSERT_TRUE(!sure || game.result()->winner == sure) << describe(game);
            announced += sure ? 1 : 0;
        }
    }
    EXPECT_GE(announced, 12);
}

TEST(Experience, FavoursTheMoveThatWasBestWithinBounds) {
    engine::Experience experience;
    const std::array<engine::Square, 2> tried{40, 41};
    for (int time = 0; time < 1000; ++time) {
        experience.note_best(Side::x, 41, tried, 60 * engine::one_ply);
    }
    EXPECT_NEAR(experience.appeal(Side::x, 41), engine::tuning::most_appeal, 1);
    EXPECT_NEAR(experience.appeal(Side::x, 40), -engine::tuning::most_appeal, 1);
    EXPECT_EQ(experience.appeal(Side::x, 42), 0);
    EXPECT_EQ(experience.appeal(Side::o, 41), 0);
}

TEST(Experience, CorrectsAShareOfASteadyErrorWithinBounds) {
    engine::Experience experience;
    for (int time = 0; time < 1000; ++time) {
        experience.note_error(Side::o, 40, 100, engine::one_ply);
        experience.note_error(Side::o, 41, -20'000, 60 * engine::one_ply);
    }
    EXPECT_NEAR(experience.correction(Side::o, 40), engine::tuning::correction_percent, 2);
    EXPECT_NEAR(experience.correction(Side::o, 41),
                -engine::tuning::largest_error * engine::tuning::correction_percent / 100.0, 2);
    EXPECT_EQ(experience.correction(Side::x, 40), 0);
}

TEST(Engine, BeatsAlphaBetaMovingSecond) {
    for (const Variant variant : variant_names.values()) {
        Game game{{variant}};
        Engine engine{small_table};
        classic::ClassicPlayer alphabeta{classic::Algorithm::alphabeta, 2, {}};
        while (!game.over()) {
            Player& player = game.to_move() == Side::o ? static_cast<Player&>(engine) : alphabeta;
            game.play(player.think(game, {.nodes = 30'000}, {}, {}).move());
        }
        EXPECT_EQ(game.result()->winner, Side::o) << describe(game);
    }
}

}  // namespace
}  // namespace caro::testing
