#include "ai/arena/rating.hpp"

#include "tests/support/games.hpp"

namespace caro::testing {
namespace {

using arena::PairScore;
using arena::SequentialTest;

// Two independent games, of which a fifth are drawn.
PairScore random_pair(Random& random, int win_percent) {
    PairScore pair{2, 0};
    for (int game = 0; game < 2; ++game) {
        const int roll = random.below(100);
        pair.points += (roll < win_percent ? 0.5 : 0) + (roll < win_percent + 20 ? 0.5 : 0);
    }
    return pair;
}

TEST(Rating, ThreePointsInFourAre191Elo) {
    std::vector<PairScore> pairs(50, {2, 2});
    pairs.resize(100, {2, 1});
    const arena::Rating rating = arena::rate(pairs);
    EXPECT_NEAR(rating.elo, 190.85, 0.01);
    EXPECT_NEAR(rating.error(), 46, 1);  // 1.96 × 0.025 on the score, times the slope 927
}

TEST(Rating, ASweepAndNoGamesStayFinite) {
    const arena::Rating sweep = arena::rate(std::vector<PairScore>(10, {2, 2}));
    EXPECT_GT(sweep.low, 100);
    EXPECT_LT(sweep.high, 2000);
    EXPECT_EQ(arena::rate({}).elo, 0);
}

TEST(Rating, TheIntervalHoldsTheTruth19TimesIn20) {
    Random random{1};
    int held = 0;
    for (int match = 0; match < 1000; ++match) {
        std::vector<PairScore> pairs(60);
        std::ranges::generate(pairs, [&] { return random_pair(random, 54); });
        const arena::Rating rating = arena::rate(pairs);
        held += rating.low < 100 && 100 < rating.high ? 1 : 0;  // a score of 64%
    }
    EXPECT_NEAR(held, 950, 25);
}

TEST(Rating, TheSequentialTestIsWrongOnceIn20) {
    Random random{2};
    for (const int win_percent : {40, 47}) {  // 0 and 49 Elo
        int passed = 0;
        for (int test = 0; test < 300; ++test) {
            std::vector<PairScore> pairs;
            double evidence = 0;
            while (std::abs(evidence) < SequentialTest::bound) {
                pairs.push_back(random_pair(random, win_percent));
                evidence = SequentialTest{0, 49}.evidence(pairs);
            }
            passed += evidence > 0 ? 1 : 0;
        }
        EXPECT_NEAR(passed, win_percent == 40 ? 15 : 285, 14);
    }
}

}  // namespace
}  // namespace caro::testing
