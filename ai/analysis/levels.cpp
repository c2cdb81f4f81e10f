#include "ai/analysis/levels.hpp"

#include "ai/engine/tactics.hpp"

namespace caro {
namespace {

using namespace std::chrono_literals;

struct Level {
    Limits limits;
    int noise;
    int lapse_percent;
};

// Levels are limited by depth or nodes, so they play alike on every machine. The last takes what it can get.
constexpr std::array<Level, strongest_level> levels{{
    {{.depth = 1}, 300, 55},
    {{.depth = 1}, 200, 30},
    {{.depth = 2}, 150, 15},
    {{.depth = 2}, 90, 6},
    {{.depth = 3}, 60, 2},
    {{.depth = 5}, 40, 0},
    {{.nodes = 10'000}, 20, 0},
    {{.nodes = 80'000}, 10, 0},
    {{.nodes = 800'000}, 5, 0},
    {{}, 3, 0},
}};

constexpr std::chrono::milliseconds default_time = 2s;

engine::Options options_at(int level, engine::Options options) {
    if (level < strongest_level) {
        options.threads = 1;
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

// The mover's best three or four, whatever the opponent is up to. Even a beginner sees a four, so there is
// none then.
std::optional<Cell> self_absorbed_move(const Game& game) {
    const engine::Position position{game.board(), game.rules(), game.to_move()};
    if (engine::danger(position) == engine::Danger::five) {
        return std::nullopt;
    }
    std::optional<Cell> best;
    int best_attack = std::numeric_limits<int>::min();
    for (const Cell cell : game.board().cells()) {
        const engine::CellState state = position.state(game.to_move(), engine::square_at(cell));
        const int attack = position.tables(game.to_move()).order(state).attack;
        if (state.threat() != engine::Threat::none && attack > best_attack && game.is_legal(cell)) {
            best = cell;
            best_attack = attack;
        }
    }
    return best;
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
        both.time = default_time;
    }
    Thought thought = engine_.think(game, both, std::move(stop), progress);
    if (random_.percent(level.lapse_percent)) {
        if (const std::optional<Cell> move = self_absorbed_move(game); move && move != thought.move()) {
            thought.variations = {{{*move}}};
        }
    }
    return thought;
}

}  // namespace caro
