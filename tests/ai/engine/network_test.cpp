#include <fstream>
#include <sstream>

#include "ai/engine/network/evaluator.hpp"
#include "ai/training/lessons.hpp"
#include "tests/support/games.hpp"
#include "tests/support/positions.hpp"

namespace caro::testing {
namespace {

using namespace engine;

std::vector<int> judgement_of(Evaluator& evaluator, const Position& position) {
    const std::span<const std::int16_t> policy = evaluator.policy(position);
    std::vector<int> all{policy.begin(), policy.end()};
    all.push_back(evaluator.evaluate(position));
    all.push_back(static_cast<int>(1e6 * evaluator.draw_chance(position)));
    return all;
}

TEST(Network, EveryKernelStepByStepEqualsTheLastKernelAfresh) {
    Random random{11};
    for (const Rules rules : all_rules()) {
        const Size size{random.between(5, 26), random.between(5, 26)};
        Game game = random_game(random, rules, size, 60);
        game.go_to_ply(0);
        Position position = position_of(game);
        std::vector<Evaluator> evaluators;
        for (const Kernel& kernel : kernels()) {
            evaluators.emplace_back(shipped_network_for(rules), kernel);
        }
        for (int step = 0; step < 40; ++step) {
            for (int back = random.below(4); back > 0 && game.can_undo(); --back) {
                game.undo();
                position.undo();
            }
            for (int on = random.below(7); on > 0 && game.can_redo(); --on) {
                game.redo();
                position.play(square_at(*game.last_move()));
            }
            Evaluator fresh{shipped_network_for(rules), kernels().back()};
            const std::vector<int> expected = judgement_of(fresh, position_of(game));
            for (Evaluator& evaluator : evaluators) {
                ASSERT_EQ(judgement_of(evaluator, position), expected) << describe(game);
            }
        }
    }
}

TEST(Network, JudgesATurnedOrMirroredBoardAlike) {
    Random random{12};
    for (const Rules rules : all_rules()) {
        const Game game = random_game(random, rules, {13, 17}, 25);
        const Score expected = Evaluator{shipped_network_for(rules)}.evaluate(position_of(game));
        for (int number = 1; number < Symmetry::count; ++number) {
            EXPECT_EQ(Evaluator{shipped_network_for(rules)}.evaluate(
                          position_of(game.transformed(Symmetry::numbered(number)))),
                      expected);
        }
    }
}

// assets/networks/sample.txt is what the trainer, in floating point, says of the positions of sample.bin.
TEST(Network, AgreesWithTheTrainer) {
    std::ostringstream bytes;
    bytes << std::ifstream{CARO_ASSETS "/networks/sample.bin", std::ios::binary}.rdbuf();
    std::ifstream expected{CARO_ASSETS "/networks/sample.txt"};
    int checked = 0;
    for (const training::ScoredGame& scored : training::read_scored_games(bytes.str()).games) {
        Game game = scored.replayed();
        Evaluator evaluator{shipped_network_for(game.rules())};
        for (const training::Lesson& lesson : training::lessons_of(scored)) {
            double value = 0;
            double draw = 0;
            double likeliest = 0;
            ASSERT_TRUE(expected >> value >> draw >> likeliest);
            game.go_to_ply(lesson.ply);
            const Position position = position_of(game);
            EXPECT_NEAR(evaluator.evaluate(position), value * points_per_logit, 12 + 5 * std::abs(value));
            EXPECT_NEAR(evaluator.draw_chance(position), 1 / (1 + std::exp(-draw)), 0.02);
            const std::span<const std::int16_t> policy = evaluator.policy(position);
            const auto best =
                std::ranges::max(lesson.cells, {}, [&](const auto& cell) { return policy[cell.square]; });
            EXPECT_NEAR(1.0 * policy[best.square] / Evaluator::logit_unit, likeliest, 0.25);
            ++checked;
        }
    }
    EXPECT_GE(checked, 100);
}

}  // namespace
}  // namespace caro::testing
