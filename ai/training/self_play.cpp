#include "ai/training/self_play.hpp"

#include "ai/analysis/openings.hpp"
#include "board/notation.hpp"

namespace caro::training {

ScoredGame play_against_itself(Rules rules, Size size, std::uint64_t nodes_per_move, std::uint64_t seed) {
    // A game this long is a draw that teaches little more.
    constexpr int longest_game = 120;
    Random random{mix_bits(seed)};
    engine::Engine engine{{.table_bytes = 1 << 20, .noise = 8, .seed = seed}};
    // Wider than for a match: a search meets lopsided positions too.
    const OpeningRecipe recipe{
        .fewest_stones = 1, .most_stones = 12, .largest_score = 450, .nodes = nodes_per_move / 4};
    ScoredGame scored{random_opening(rules, size, recipe, engine, random), {}};
    while (!scored.game.over() && scored.game.ply() < longest_game) {
        const Thought thought = engine.think(scored.game, {.nodes = nodes_per_move}, {}, {});
        scored.game.play(thought.move());
        scored.scores.push_back(thought.best().score);
    }
    return scored;
}

std::string to_line(const ScoredGame& scored) {
    const Game& game = scored.game;
    return fmt::format("{} {}x{} {} {}", variant_names[game.rules().variant], game.size().width,
                       game.size().height, fmt::join(to_strings(game.moves()), ""),
                       fmt::join(scored.scores, " "));
}

ScoredGame parse_scored_game(std::string_view line) {
    const std::vector<std::string_view> words = split(line);
    if (words.size() < 4) {
        throw InputError("\"{}\" is not a game of self-play", excerpt(line));
    }
    ScoredGame scored{Game{{variant_names.parse(words[0])}, parse_size(words[1])}, {}};
    for (const Cell move : parse_cells(words[2])) {
        scored.game.play(move);
    }
    for (const std::string_view word : std::span{words}.subspan(3)) {
        const std::optional<std::int16_t> score = parse_number<std::int16_t>(word);
        if (!score || std::ssize(scored.scores) == scored.game.ply()) {
            throw InputError("\"{}\" is not a game of self-play", excerpt(line));
        }
        scored.scores.push_back(*score);
    }
    return scored;
}

}  // namespace caro::training
