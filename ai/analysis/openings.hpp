#pragma once

#include "ai/engine/engine.hpp"
#include "common/random.hpp"

namespace caro {

struct OpeningRecipe {
    int fewest_stones = 3;
    int most_stones = 8;
    int largest_score = 80;  // of the engine, for either side
    std::uint64_t nodes = 100'000;
};

// Random stones close together, anywhere on the board, that the engine finds about level.
Game random_opening(Rules rules, Size size, const OpeningRecipe& recipe, engine::Engine& judge,
                    Random& random);

}  // namespace caro
