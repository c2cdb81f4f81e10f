#pragma once

#include "board/notation.hpp"
#include "game/session/desk.hpp"
#include "game/text/caro_words.hpp"

// What every board that a person plays on has in common.
namespace caro {

// Fives and overlines on the board that do not win, and renju's forbidden cells.
struct BoardMarks {
    BoardMarks() = default;
    explicit BoardMarks(const Game& game)
        : discounted_runs{game.board().long_runs(game.rules())}, forbidden_cells{game.forbidden_cells()} {
        std::erase_if(discounted_runs, [](const LongRun& run) { return run.verdict == Verdict::wins; });
    }

    std::vector<LongRun> discounted_runs;
    std::vector<Cell> forbidden_cells;
};

// If the move is not legal, tells the user why.
inline bool may_play(Desk& desk, const Game& game, Cell cell) {
    try {
        game.require_ongoing();
        game.board().require_empty(cell);
    } catch (const InputError& error) {
        desk.remark(error.message());
        return false;
    }
    const renju::Foul foul = game.foul_at(cell);
    if (foul != renju::Foul::none) {
        desk.remark(Message("{} is forbidden for X: it makes {}.", to_string(cell), title(foul)));
    }
    return foul == renju::Foul::none;
}

}  // namespace caro
