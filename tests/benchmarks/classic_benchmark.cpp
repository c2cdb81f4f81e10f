// The figures of docs/compare.md: the ladder on 20 middle games, and the search against its rescanning twin.

#include "ai/classic/ladder.hpp"
#include "ai/classic/race.hpp"
#include "ai/training/self_play.hpp"
#include "tests/support/plain_caro.hpp"

namespace {

using namespace caro;
using namespace caro::classic;

// From the engine's own games, 10 to 29 moves in.
std::vector<Game> middle_games() {
    std::vector<Game> games;
    for (std::uint64_t seed = 1; games.size() < 20; ++seed) {
        Game game = training::play_against_itself({}, {}, 2000, seed).replayed();
        if (const int moves = 10 + static_cast<int>(games.size()); game.ply() >= moves + 10) {
            game.go_to_ply(moves);
            games.push_back(game);
        }
    }
    return games;
}

}  // namespace

int main() {
    constexpr int depth = 5;
    const std::vector<Game> games = middle_games();
    const auto count = static_cast<double>(games.size());

    fmt::print(
        "depth {}, geometric means\nalgorithm         nodes    seconds  nodes / best case (mean, worst)\n",
        depth);
    for (const Algorithm algorithm : {Algorithm::alphabeta, Algorithm::ordered, Algorithm::cached}) {
        double nodes = 1;
        double seconds = 1;
        double over_best = 1;
        double worst = 0;
        for (const Game& game : games) {
            CaroGame searched{game, {}};
            const Measurement measured = run(searched, algorithm, depth);
            const double ratio = static_cast<double>(measured.counts.nodes) /
                                 best_case_nodes(static_cast<double>(searched.moves().size()), depth);
            nodes *= std::pow(measured.counts.nodes, 1 / count);
            seconds *= std::pow(measured.seconds, 1 / count);
            over_best *= std::pow(ratio, 1 / count);
            worst = std::max(worst, ratio);
        }
        fmt::print("{:<10} {:>12.0f} {:>10.3f} {:>8.2f} {:>8.2f}\n", algorithm_names[algorithm], nodes,
                   seconds, over_best, worst);
    }

    double fast = 0;
    double plain = 0;
    double nodes = 0;
    for (const Game& game : games) {
        CaroGame incremental{game, {}};
        testing::PlainCaro twin{game, {}};
        const Measurement measured = run(incremental, Algorithm::alphabeta, 3);
        fast += measured.seconds;
        nodes += static_cast<double>(measured.counts.nodes);
        plain += run(twin, Algorithm::alphabeta, 3).seconds;
    }
    fmt::print("alphabeta at depth 3: {:.1f} M nodes a second, rescanning {:.2f} M: {:.0f} times as fast\n",
               nodes / fast / 1e6, nodes / plain / 1e6, plain / fast);
}
