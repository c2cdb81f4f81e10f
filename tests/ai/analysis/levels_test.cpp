#include <set>

#include "ai/analysis/players.hpp"
#include "tests/support/games.hpp"

namespace caro::testing {
namespace {

Game play_out(PerSide<int> levels, std::uint64_t seed, Rules rules = {}) {
    const engine::Options options{.table_bytes = 1 << 20, .seed = seed};
    const PerSide<std::unique_ptr<Player>> players{make_player({.level = levels[Side::x]}, options),
                                                   make_player({.level = levels[Side::o]}, options)};
    Game game{rules};
    while (!game.over()) {
        game.play(players[game.to_move()]->think(game, {}, {}, {}).move());
    }
    return game;
}

TEST(Levels, AHigherLevelWinsEvenMovingSecond) {
    for (const int level : {1, 4}) {
        int wins = 0;
        for (std::uint64_t seed = 1; seed <= 10; ++seed) {
            wins += play_out({level, level + 3}, seed).result()->winner == Side::o ? 1 : 0;
        }
        EXPECT_GE(wins, 7) << "against level " << level;
    }
}

TEST(Levels, GamesVaryWithTheSeedAndNeverFoul) {
    std::set<std::string> games;
    for (std::uint64_t seed = 1; seed <= 20; ++seed) {
        const Game game = play_out({1, 3}, seed, {Variant::renju});
        EXPECT_FALSE(game.ended_by(Ending::forbidden_move));
        games.insert(to_string(game.moves()));
    }
    EXPECT_GE(games.size(), 18);
    EXPECT_EQ(play_out({2, 2}, 5).moves(), play_out({2, 2}, 5).moves());
}

TEST(Levels, EvenABeginnerBlocksAFour) {
    const Game game = game_with("b8 c8 d8 e8", "a8 k3 k4", Side::o, {Variant::freestyle});
    for (std::uint64_t seed = 1; seed <= 20; ++seed) {
        EXPECT_EQ(make_player({.level = 1}, {.seed = seed})->think(game, {}, {}, {}).move(), cell("f8"));
    }
}

}  // namespace
}  // namespace caro::testing
