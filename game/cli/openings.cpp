#include "ai/analysis/openings.hpp"

#include "board/notation.hpp"
#include "common/parallel.hpp"
#include "game/cli/commands.hpp"
#include "game/cli/position_options.hpp"

namespace caro::cli {
namespace {

struct OpeningOptions {
    RecordOptions board;
    OpeningRecipe recipe;
    int count = 100;
    std::uint32_t first_seed = 0;
    int threads = core_count();
};

void run(OpeningOptions options, const Console& console) {
    const Game empty = options.board.new_game();
    options.recipe.most_stones = std::max(options.recipe.most_stones, options.recipe.fewest_stones);
    const int batch = 8 * options.threads;
    for (int done = 0; done < options.count && !interruption().stop_requested(); done += batch) {
        std::vector<Game> games(std::min(batch, options.count - done));
        parallel_for(games.size(), options.threads, [&](std::size_t index) {
            games[index] = balanced_opening(empty.rules(), empty.size(), index + done + options.first_seed,
                                            options.recipe);
        });
        for (const Game& game : games) {
            print_text(console.json ? to_line({{"moves", to_strings(game.moves())}})
                                    : to_string(game.moves()));
        }
    }
}

}  // namespace

void add_openings(Options program, Console& console) {
    constexpr int most_stones = 16;
    const auto given = std::make_shared<OpeningOptions>();
    Options options = program.command("openings", "Print balanced openings, one a line",
                                      [given, &console] { run(*given, console); });
    add_rule_options(options, given->board);
    options.number("--count", given->count, 1, 10'000'000, "How many (default 100)");
    options.number("--seed", given->first_seed, 0U, ~0U, "Of the first; each takes the next (default 0)");
    options.number("--fewest", given->recipe.fewest_stones, 1, most_stones, "Stones (default 3)");
    options.number("--most", given->recipe.most_stones, 1, most_stones, "Stones (default 8)");
    options.number("--nodes", given->recipe.nodes, 1, 1'000'000'000,
                   "Of the search that judges each (default 100000)");
    options.number("--threads", given->threads, 1, engine::Options::most_threads, "Default: every core");
}

}  // namespace caro::cli
