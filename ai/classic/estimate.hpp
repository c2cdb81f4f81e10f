#pragma once

#include <span>

#include "ai/classic/any_game.hpp"

namespace caro::classic {

// How long a search to `depth` should take, given finished ones at the depths 1, 2, … just below it.
double extrapolate_seconds(std::span<const Measurement> shallower, int depth);

// Times a few shallow searches, for some hundredths of a second in all, to feed extrapolate_seconds.
std::vector<Measurement> sample_depths(AnyGame game, Algorithm algorithm, int deepest,
                                       const std::stop_token& stop);

}  // namespace caro::classic
