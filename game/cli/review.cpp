#include "board/notation.hpp"
#include "game/cli/commands.hpp"
#include "game/cli/position_options.hpp"
#include "game/export/table.hpp"
#include "game/text/caro_words.hpp"
#include "game/text/review_words.hpp"

namespace caro::cli {
namespace {

struct ReviewOptions {
    PositionOptions games;
    std::uint64_t nodes = Reviewer::usual_nodes;
};

void print_as_json(const Game& game, const std::vector<ReviewedMove>& moves, const std::string& source) {
    auto number = game.ply() - std::ssize(moves);
    for (const ReviewedMove& move : moves) {
        print_json({{"number", ++number},
                    {"side", side_names[move.side]},
                    {"move", to_string(move.move())},
                    {"best", to_string(move.best.moves.front())},
                    {"win_chance", move.played.win_chance},
                    {"best_win_chance", move.best.win_chance},
                    {"grade", grade_names[move.grade]},
                    {"reason", tr(reason(move))},
                    {"rule", variant_names[game.rules().variant]}},
                   source);
    }
}

void print_as_text(const Game& game, const std::vector<ReviewedMove>& moves, const std::string& source) {
    print_fields({{tr("Source"), source},
                  {tr("Rule"), tr(title(game.rules(), game.size()))},
                  {tr("Result"), tr(standing(game))}});
    Table table{{"#", tr("Move"), tr("Best"), tr("Chance"), tr("Grade"), tr("Why")}, {}};
    auto number = game.ply() - std::ssize(moves);
    for (const ReviewedMove& move : moves) {
        table.rows.push_back(
            {std::to_string(++number), fmt::format("{} {}", letter(move.side), to_string(move.move())),
             to_string(move.best.moves.front()), fmt::format("{:.0f}%", 100 * move.played.win_chance),
             tr(title(move.grade)), tr(reason(move))});
    }
    print_text(to_aligned_text(table));
}

void run(const ReviewOptions& options, Console& console) {
    options.games.for_each(console, [&](const Game& game, const std::string& source) {
        if (game.ply() == 0) {
            throw InputError("there are no moves in it");
        }
        ProgressLine progress;
        const std::vector<ReviewedMove> moves = Reviewer{options.nodes}.review(
            game, interruption(), [&](double share) { progress.show(share, excerpt(source)); });
        progress.clear();
        (console.json ? print_as_json : print_as_text)(game, moves, source);
    });
}

}  // namespace

void add_review(Options program, Console& console) {
    const auto given = std::make_shared<ReviewOptions>();
    Options options =
        program.command("review", "Grade each move of a game", [given, &console] { run(*given, console); });
    given->games.add_to(options);
    options.number("--nodes", given->nodes, std::uint64_t{1}, std::uint64_t{1} << 40,
                   "For each move (default 20000)");
}

}  // namespace caro::cli
