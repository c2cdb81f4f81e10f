#include "ai/training/self_play.hpp"

#include "ai/analysis/openings.hpp"

namespace caro::training {
namespace {

// A game this long is a draw that teaches little more.
constexpr int longest_game = 120;

// A search spends most of its time after poor moves, so the network must see some.
constexpr int percent_of_strays = 5;

}  // namespace

ScoredGame play_against_itself(Rules rules, Size size, std::uint64_t nodes_per_move, std::uint64_t seed,
                               std::shared_ptr<const engine::Network> network) {
    // Other seeds than those of balanced_opening, so that no match is played from an opening that was trained
    // on.
    Random random{mix_bits(~seed)};
    engine::Engine engine{{.table_bytes = 1 << 20, .noise = 8, .seed = seed, .network = std::move(network)}};
    // Wider than for a match: a search meets lopsided positions too.
    const OpeningRecipe recipe{
        .fewest_stones = 1, .most_stones = 12, .largest_score = 350, .nodes = nodes_per_move / 8};
    Game game = random_opening(rules, size, recipe, engine, random);
    ScoredGame scored{rules, size, {}};
    for (const Cell move : game.moves()) {
        scored.turns.push_back({move, std::nullopt, move});
    }
    while (!game.over() && game.ply() < longest_game) {
        const Thought thought = engine.think(game, {.nodes = nodes_per_move}, {}, {});
        Cell played = thought.move();
        if (!thought.best().plies_to_end && random.percent(percent_of_strays)) {
            engine::Engine dreamer{{.table_bytes = 1 << 12,
                                    .noise = 400,
                                    .seed = random.next(),
                                    .network = engine.options().network}};
            played = dreamer.think(game, {.depth = 1}, {}, {}).move();
        }
        game.play(played);
        scored.turns.push_back({played, thought.best().score, thought.move()});
    }
    return scored;
}

}  // namespace caro::training
