#include "game/session/wait_estimator.hpp"

#include "ai/classic/estimate.hpp"

namespace caro {
namespace {

// Ten moves around the centre, small enough for the smallest board.
Game typical_position(Rules rules, Size size) {
    Game game{rules, size};
    for (const Cell offset :
         {Cell{0, 0}, {1, 1}, {1, -1}, {-1, 1}, {0, 1}, {0, -1}, {-2, 0}, {1, 0}, {2, 2}, {-1, -2}}) {
        game.play(size.centre() + offset);
    }
    return game;
}

}  // namespace

std::optional<double> WaitEstimator::seconds_per_move(const GameSetup& setup) {
    const GameSetup kind{.rules = setup.rules,
                         .size = setup.size,
                         .computer = {.ai = setup.computer.ai, .classic = setup.computer.classic}};
    if (kind != sampled_) {
        sampled_ = kind;
        samples_.clear();
        job_.start([this, kind](const std::stop_token& stop, const Job::Post& /*post*/) {
            return
                [this, samples = classic::sample_depths(
                           classic::CaroGame{typical_position(kind.rules, kind.size), kind.computer.classic},
                           kind.computer.algorithm(), GameSetup::deepest, stop)] { samples_ = samples; };
        });
    }
    if (samples_.empty()) {
        return std::nullopt;
    }
    return classic::extrapolate_seconds(samples_, setup.computer.depth);
}

}  // namespace caro
