#include "ai/analysis/openings.hpp"

namespace caro {

Game random_opening(Rules rules, Size size, const OpeningRecipe& recipe, engine::Engine& judge,
                    Random& random) {
    while (true) {
        Game game{rules, size};
        const int spread = random.between(2, 4);
        const Cell middle{random.between(1, size.width - 2), random.between(1, size.height - 2)};
        for (const int stones = random.between(recipe.fewest_stones, recipe.most_stones);
             game.ply() < stones && !game.over();) {
            const Cell cell = middle + Cell{random.between(-spread, spread), random.between(-spread, spread)};
            if (game.is_legal(cell)) {
                game.play(cell);
            }
        }
        if (!game.over() && std::abs(judge.think(game, {.nodes = recipe.nodes}, {}, {}).best().score) <=
                                recipe.largest_score) {
            return game;
        }
    }
}

}  // namespace caro
