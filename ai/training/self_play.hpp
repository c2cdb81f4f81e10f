#pragma once

#include "ai/engine/engine.hpp"
#include "ai/training/scored_game.hpp"

namespace caro::training {

// The same seed gives the same game, so work splits over machines by seed. No network means the shipped one.
ScoredGame play_against_itself(Rules rules, Size size, std::uint64_t nodes_per_move, std::uint64_t seed,
                               std::shared_ptr<const engine::Network> network = {});

}  // namespace caro::training
