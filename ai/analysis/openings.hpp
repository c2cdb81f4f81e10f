#pragma once

#include "ai/engine/engine.hpp"
#include "common/random.hpp"

namespace caro {

struct OpeningRecipe {
    int fewest_stones = 3;
    int most_stones = 8;
    int largest_score = 60;  // of the engine, for either side
    std::uint64_t nodes = 100'000;
};

// Adds `count` legal stones in turn, at random but close to each other and to the last stone, if there is
// one. False if that ended the game.
bool scatter_stones(Game& game, int count, Random& random);

// Random stones close together, anywhere on the board, that the engine finds about level.
Game random_opening(Rules rules, Size size, const OpeningRecipe& recipe, engine::Engine& judge,
                    Random& random);

// The same seed gives the same opening.
Game balanced_opening(Rules rules, Size size, std::uint64_t seed, const OpeningRecipe& recipe = {});

}  // namespace caro
