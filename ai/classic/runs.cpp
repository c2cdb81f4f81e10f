#include "ai/classic/runs.hpp"

#include <algorithm>

namespace caro::classic {

std::vector<ScoredRun> scored_runs(const Board& board, Side side, const Settings& settings) {
    std::vector<ScoredRun> runs;
    for (const Cell cell : board.cells()) {
        for (const Cell direction : directions) {
            if (board.at(cell) == side && board.mark(cell + direction * -1, side) != Mark::own) {
                const auto [length, before, after] = board.line(cell, direction, side).run();
                const int open_ends =
                    static_cast<int>(before == Mark::empty) + static_cast<int>(after == Mark::empty);
                runs.push_back({cell, cell + direction * (length - 1), length, open_ends,
                                settings.weights[std::min(length, 4) - 1]});
            }
        }
    }
    if (settings.evaluation == Evaluation::longest_run) {
        return runs.empty() ? runs : std::vector{std::ranges::max(runs, {}, &ScoredRun::length)};
    }
    std::erase_if(runs, [](const ScoredRun& run) { return run.length >= five || run.open_ends == 0; });
    for (ScoredRun& run : runs) {
        run.worth *= run.open_ends;
    }
    return runs;
}

}  // namespace caro::classic
