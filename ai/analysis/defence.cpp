#include "ai/analysis/defence.hpp"

#include "ai/engine/engine.hpp"
#include "ai/solver/solver.hpp"

namespace caro {
namespace {

constexpr std::uint64_t solver_nodes = 400'000;
constexpr std::uint64_t engine_nodes = 150'000;
const engine::Options small_engine{.table_bytes = 4 << 20};

bool wins_within(const Game& game, int moves, const std::stop_token& stop) {
    return solver::solve(game, {.most_moves = moves, .nodes = solver_nodes, .shorten = false}, stop)
               .outcome == solver::Outcome::win;
}

}  // namespace

std::optional<Win> quick_proof(const Game& game, const std::stop_token& stop) {
    if (const solver::Answer answer = solver::solve(game, {.nodes = solver_nodes}, stop);
        !answer.line.empty()) {
        return Win{answer.line.front(), answer.moves_to_win()};
    }
    // The engine also sees wins that need a quiet move.
    const Thought thought = engine::Engine{small_engine}.think(game, {.nodes = engine_nodes}, stop, {});
    const int plies = thought.best().plies_to_end.value_or(0);
    return plies > 0 ? std::optional{Win{thought.move(), (plies + 1) / 2}} : std::nullopt;
}

Defence most_stubborn_defence(Game game, const std::stop_token& stop) {
    // The engine's choice goes first, so that it wins ties and looks like a defence.
    const Cell natural =
        engine::Engine{small_engine}.think(game, {.nodes = engine_nodes / 4}, stop, {}).move();
    std::vector<Cell> moves{natural};
    std::ranges::copy_if(game.board().cells(), std::back_inserter(moves),
                         [&](Cell cell) { return cell != natural && game.is_legal(cell); });
    Defence best{natural, std::nullopt};
    for (const Cell move : moves) {
        game.play(move);
        if (game.over() || stop.stop_requested()) {
            return {move, std::nullopt};
        }
        if (!best.moves_to_lose || !wins_within(game, *best.moves_to_lose, stop)) {
            const std::optional<Win> win = quick_proof(game, stop);
            if (!win) {
                return {move, std::nullopt};
            }
            best = win->moves > best.moves_to_lose ? Defence{move, win->moves} : best;
        }
        game.undo();
    }
    return best;
}

}  // namespace caro
