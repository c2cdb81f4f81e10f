#include "ai/analysis/levels.hpp"

#include "ai/engine/network/evaluator.hpp"
#include "ai/engine/tactics.hpp"

namespace caro {
namespace {

using namespace std::chrono_literals;
using engine::Danger;
using engine::Square;

struct Level {
    Limits limits;
    int longest_four_chain;
    int noise;
    int impulse_percent;    // of moves played on a first impression
    int oversight_percent;  // of plain threes that go unnoticed
};

// Levels are limited by depth or nodes, so they play alike on every machine. The last takes what it can get.
// docs/strength.md has the steps between them.
constexpr std::array<Level, strongest_level> levels{{
    {{.depth = 1}, 0, 300, 90, 40},
    {{.depth = 1}, 0, 200, 44, 5},
    {{.depth = 1}, 1, 145, 10, 1},
    {{.depth = 2}, 2, 120, 9, 0},
    {{.depth = 3}, 3, 85, 3, 0},
    {{.nodes = 1'400}, 4, 50, 0, 0},
    {{.nodes = 4'800}, 12, 20, 0, 0},
    {{.nodes = 42'000}, 12, 10, 0, 0},
    {{.nodes = 130'000}, 12, 5, 0, 0},
    {{}, 12, 3, 0, 0},
}};

engine::Options options_at(int level, engine::Options options) {
    if (level < strongest_level) {
        options.threads = 1;
        options.table_bytes =
            std::min<std::size_t>(options.table_bytes, level < strongest_level - 2 ? 1 << 18 : 4 << 20);
        options.longest_four_chain = levels[level - 1].longest_four_chain;
    }
    // Unless a seed asks for variety, full strength is exactly the engine.
    if (level < strongest_level || options.seed != 0) {
        options.noise = levels[level - 1].noise;
    }
    return options;
}

template <class T>
std::optional<T> tighter(const std::optional<T>& a, const std::optional<T>& b) {
    if (a && b) {
        return std::min(a, b);
    }
    return a ? a : b;
}

// A stone of the opponent's three that the mover fails to take in. A three with a gap, on a diagonal, or away
// from the mover's last stone is easier to miss.
std::optional<Cell> overlooked_stone(const Game& game, int percent, Random& random) {
    if (percent == 0) {
        return std::nullopt;
    }
    const engine::Position position{game.board(), game.rules(), game.to_move(), 1};
    const Side enemy = opponent(game.to_move());
    if (engine::danger(position) != Danger::winning_four) {
        return std::nullopt;
    }
    const Square target = position.threats(enemy, engine::Threat::winning_four)[0];
    int direction = 0;
    while (position.state(enemy, target).shape(direction) != position.state(enemy, target).best_shape()) {
        ++direction;
    }
    const Cell cell = engine::cell_of(target);
    const auto is_enemy = [&](int offset) {
        return game.board().mark(cell + directions[direction] * offset, enemy) == Mark::own;
    };
    const std::vector<Cell> moves = game.moves();
    const Cell focus = moves.size() >= 2 ? moves[moves.size() - 2] : cell;
    const int subtlety = 1 + (is_enemy(-1) && is_enemy(1) ? 1 : 0) + (direction >= 2 ? 1 : 0) +
                         (std::max(std::abs(focus.x - cell.x), std::abs(focus.y - cell.y)) > 3 ? 1 : 0);
    if (random.percent(percent * subtlety)) {
        for (const int offset : {3, -3, 2, -2, 1, -1, 4, -4}) {
            if (is_enemy(offset)) {
                return cell + directions[direction] * offset;
            }
        }
    }
    return std::nullopt;
}

// A move that looks natural, drawn from the network's policy. Even a beginner sees a five.
std::optional<Cell> impulse(const Game& game, Random& random) {
    engine::Position position{game.board(), game.rules(), game.to_move(), 1};
    if (engine::danger(position) != Danger::none ||
        position.tally(game.to_move()).has(engine::Threat::five)) {
        return std::nullopt;
    }
    engine::Evaluator evaluator{engine::shipped_network_for(game.rules())};
    const std::span<const std::int16_t> logits = evaluator.policy(position);
    constexpr int wavering = 4 * engine::Evaluator::logit_unit;
    std::optional<Cell> chosen;
    int highest = std::numeric_limits<int>::min();
    engine::for_each_square(position.candidate_rows(), [&](Square square) {
        if (const int appeal = logits[square] + random.below(wavering);
            appeal > highest && !position.is_forbidden(square)) {
            highest = appeal;
            chosen = engine::cell_of(square);
        }
    });
    return chosen;
}

}  // namespace

LevelPlayer::LevelPlayer(int level, const engine::Options& options)
    : level_{level}, engine_{options_at(level, options)}, random_{options.seed} {}

Thought LevelPlayer::think(const Game& game, const Limits& limits, std::stop_token stop,
                           const Progress& progress) {
    const Level& level = levels[level_ - 1];
    Limits both{tighter(limits.depth, level.limits.depth), limits.time,
                tighter(limits.nodes, level.limits.nodes), limits.clock};
    if (!both.any()) {
        both.time = usual_thinking_time;
    }
    Thought thought = engine_.think(game, both, stop, progress);
    std::optional<Cell> slip;
    if (const std::optional<Cell> stone = overlooked_stone(game, level.oversight_percent, random_)) {
        Board seen = game.board();
        seen.remove(*stone);
        if (const Game imagined{game.rules(), seen, game.to_move()}; !imagined.over()) {
            slip = engine_.think(imagined, both, stop, {}).move();
        }
    } else if (random_.percent(level.impulse_percent)) {
        slip = impulse(game, random_);
    }
    if (slip && slip != thought.move() && game.is_legal(*slip)) {
        thought.variations = {{{*slip}}};
    }
    // Where it has proved a win, a level that slips may not carry it through.
    if (level.impulse_percent > 0 && thought.best().plies_to_end > 1) {
        thought.variations.front().plies_to_end.reset();
    }
    return thought;
}

}  // namespace caro
