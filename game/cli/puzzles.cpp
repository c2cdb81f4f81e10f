#include "ai/analysis/puzzles.hpp"

#include <set>

#include "game/cli/commands.hpp"
#include "game/cli/self_play_files.hpp"

namespace caro::cli {
namespace {

struct PuzzleOptions {
    std::vector<std::string> files;
    Variant variant = Variant::caro;
    int count = 100;
};

// One from a game, of each length in turn.
void mine(const PuzzleOptions& options) {
    std::vector<WinPuzzle> puzzles;
    std::set<std::uint64_t> ids;
    ProgressLine progress;
    for (const training::ScoredGame& game : games_in(options.files)) {
        if (std::ssize(puzzles) == options.count || interruption().stop_requested()) {
            break;
        }
        if (game.rules.variant != options.variant || game.size != Size{}) {
            continue;
        }
        const int length = WinPuzzle::shortest +
                           static_cast<int>(puzzles.size()) % (WinPuzzle::longest - WinPuzzle::shortest + 1);
        if (const std::optional<WinPuzzle> puzzle = find_puzzle(game.replayed(), length);
            puzzle && ids.insert(puzzle->id()).second) {
            puzzles.push_back(*puzzle);
            progress.show(1.0 * static_cast<double>(puzzles.size()) / options.count,
                          std::to_string(puzzles.size()));
        }
    }
    progress.clear();
    std::ranges::stable_sort(puzzles, {}, [](const WinPuzzle& puzzle) {
        return std::tuple{puzzle.difficulty, puzzle.moves_to_win, puzzle.moves.size()};
    });
    for (const WinPuzzle& puzzle : puzzles) {
        print_text(to_line(puzzle));
    }
}

}  // namespace

void add_puzzles(Options program) {
    const auto given = std::make_shared<PuzzleOptions>();
    Options options = program.command("puzzles", "Mine \"win in N\" puzzles from games of self-play",
                                      [given] { mine(*given); });
    options.list(
        "files", "FILE", [given](const std::string& name) { given->files.push_back(name); },
        "Written by train games");
    options.choice("--rule", given->variant, variant_names, "Of the games to use (default caro)");
    options.number("--count", given->count, 1, 1'000'000, "At most this many (default 100)");
}

}  // namespace caro::cli
