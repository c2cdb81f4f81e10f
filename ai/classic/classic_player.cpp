#include "ai/classic/classic_player.hpp"

#include "ai/classic/caro_game.hpp"
#include "ai/classic/ladder.hpp"

namespace caro::classic {
namespace {

Thought thought_of(const Measurement& search, const Settings& settings) {
    const Score score = search.choice->score;
    // A rough guide only: h is not calibrated, so one open four is simply called a big lead.
    const double scale = std::max(1, settings.weights.back());
    Variation best{{CaroGame::cell_of(search.choice->move)}, score, 1 / (1 + std::exp(-score / scale))};
    if (is_decisive(score)) {
        best.plies_to_end = score > 0 ? win - score : -win - score;
    }
    return {{best}, search.depth, search.counts.nodes, search.seconds};
}

}  // namespace

Thought ClassicPlayer::think(const Game& game, const Limits& limits, std::stop_token stop,
                             const Progress& progress) {
    const Stopwatch stopwatch;
    CaroGame searched{game, settings_};
    if (searched.moves().empty()) {  // every near cell is forbidden
        searched = CaroGame{game, {settings_.evaluation, settings_.weights, 0}};
    }
    Budget budget{.stop = std::move(stop)};
    budget.nodes = limits.nodes.value_or(budget.nodes);
    if (const std::optional<std::chrono::milliseconds> time = limits.longest()) {
        budget.deadline = Stopwatch::Clock::now() + *time;
    }

    Thought finished = thought_of(run(searched, algorithm_, 1), settings_);
    for (int depth = 2; depth <= std::min(depth_, limits.depth.value_or(depth_)); ++depth) {
        if (progress) {
            budget.progress = [&](const Counts& counts) {
                progress({finished.variations, depth, counts.nodes, stopwatch.seconds()});
            };
        }
        const Measurement search = run(searched, algorithm_, depth, budget);
        if (!search.choice) {
            break;
        }
        finished = thought_of(search, settings_);
    }
    return finished;
}

}  // namespace caro::classic
