#include "ai/training/fit.hpp"

#include "tests/support/games.hpp"

namespace caro::testing {
namespace {

using namespace training;

TEST(Training, ASeedGivesOneGameWhichSurvivesItsLine) {
    const std::string line = to_line(play_against_itself({Variant::renju}, {9, 11}, 300, 5));
    EXPECT_EQ(line, to_line(play_against_itself({Variant::renju}, {9, 11}, 300, 5)));
    EXPECT_EQ(to_line(parse_scored_game(line)), line);
    EXPECT_THAT(error_of([] { parse_scored_game("caro 15x15 h8 1 2"); }),
                ::testing::HasSubstr("not a game of self-play"));
}

TEST(Training, FittingLowersTheHeldOutLoss) {
    std::vector<Sample> samples;
    for (std::uint64_t seed = 0; samples.size() < 5000; ++seed) {
        std::ranges::move(samples_of(play_against_itself({Variant::freestyle}, {11, 11}, 256, seed)),
                          std::back_inserter(samples));
    }
    std::vector<Loss> losses;
    const auto fitted = fit(samples, 8, [&](int /*epoch*/, Loss loss) { losses.push_back(loss); });
    EXPECT_LT(losses.back().value, std::log(2));
    EXPECT_LT(losses.back().order, losses.front().order);
    const engine::Weights& weights = fitted.at(engine::Family::gomoku);
    EXPECT_EQ(engine::weights_from_bytes(to_bytes(weights)), weights);
}

}  // namespace
}  // namespace caro::testing
