#include "ai/training/batches.hpp"
#include "ai/training/self_play.hpp"
#include "tests/support/games.hpp"

namespace caro::testing {
namespace {

using namespace training;

ScoredGame quick_game(std::uint64_t seed) {
    return play_against_itself({Variant::renju}, {9, 11}, 300, seed);
}

TEST(Training, ASeedGivesOneGame) {
    EXPECT_EQ(quick_game(5), quick_game(5));
    EXPECT_NE(quick_game(5), quick_game(6));
}

TEST(Training, ARecordThatWasCutOffCostsOnlyItself) {
    const std::vector games{quick_game(1), quick_game(3)};
    const std::string cut = to_bytes(quick_game(2));
    for (std::size_t length = 0; length < cut.size(); ++length) {
        const ScoredGames read =
            read_scored_games(to_bytes(games[0]) + cut.substr(0, length) + to_bytes(games[1]));
        ASSERT_EQ(read.games, games);
        ASSERT_EQ(read.skipped_bytes, length);
    }
}

TEST(Training, AStrayMoveDoesNotCountAgainstThePositionBeforeIt) {
    ScoredGame game{{},
                    {},
                    {{cell("h8"), {}, cell("h8")},
                     {cell("i9"), 0, cell("i9")},
                     {cell("a1"), 0, cell("h9")},
                     {cell("i8"), 2000, cell("i8")}}};
    EXPECT_FLOAT_EQ(lessons_of(game).at(1).win_chance, 0.5);
    game.turns[2].best = cell("a1");
    EXPECT_LT(lessons_of(game).at(1).win_chance, 0.45);
}

TEST(Training, MixedBatchesHoldEveryPositionOnce) {
    const std::vector games{quick_game(1), quick_game(2), quick_game(3)};
    std::vector<const ScoredGame*> chosen{games.data(), &games[1], &games[2]};
    std::array<std::vector<float>, 2> seen;
    for (const bool mixed : {false, true}) {
        for_each_batch(chosen, 7, mixed ? std::optional<std::uint64_t>{4} : std::nullopt,
                       [&](std::span<const Lesson> lessons) {
                           std::ranges::transform(lessons, std::back_inserter(seen[mixed ? 1 : 0]),
                                                  &Lesson::win_chance);
                           const std::vector<std::int32_t> numbers = encode_batch(lessons);
                           EXPECT_EQ(numbers.front() + 1, numbers.size());
                       });
    }
    EXPECT_NE(seen[0], seen[1]);
    EXPECT_THAT(seen[1], ::testing::UnorderedElementsAreArray(seen[0]));
}

}  // namespace
}  // namespace caro::testing
