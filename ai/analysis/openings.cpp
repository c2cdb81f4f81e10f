#include "ai/analysis/openings.hpp"

namespace caro {

bool scatter_stones(Game& game, int count, Random& random) {
    const Size size = game.size();
    const Cell middle = game.last_move().value_or(
        Cell{random.between(1, size.width - 2), random.between(1, size.height - 2)});
    const int spread = random.between(2, 4);
    constexpr int tries_before_widening = 64;
    for (int tries = 0; count > 0 && !game.over(); ++tries) {
        const int reach = spread + tries / tries_before_widening;
        if (const Cell cell = middle + Cell{random.between(-reach, reach), random.between(-reach, reach)};
            game.is_legal(cell)) {
            game.play(cell);
            --count;
        }
    }
    return !game.over();
}

Game random_opening(Rules rules, Size size, const OpeningRecipe& recipe, engine::Engine& judge,
                    Random& random) {
    // The bar drops a little with each failure, since some boards have no level opening of a given length.
    for (int largest = recipe.largest_score, tries = 0;; largest += ++tries / 200) {
        Game game{rules, size};
        const auto within = [&](int score, std::uint64_t nodes) {
            return std::abs(judge.think(game, {.nodes = nodes}, {}, {}).best().score) <= score;
        };
        // Most are lopsided, which a glance shows.
        if (scatter_stones(game, random.between(recipe.fewest_stones, recipe.most_stones), random) &&
            within(largest * 3 / 2, recipe.nodes / 32) && within(largest, recipe.nodes)) {
            return game;
        }
    }
}

Game balanced_opening(Rules rules, Size size, std::uint64_t seed, const OpeningRecipe& recipe) {
    engine::Engine judge{{.table_bytes = 1 << 20}};
    Random random{mix_bits(seed)};
    return random_opening(rules, size, recipe, judge, random);
}

}  // namespace caro
