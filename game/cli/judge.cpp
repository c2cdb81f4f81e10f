#include "board/notation.hpp"
#include "game/cli/commands.hpp"
#include "game/cli/position_options.hpp"
#include "game/text/caro_words.hpp"

namespace caro::cli {
namespace {

std::string_view result_name(const Game& game) {
    if (!game.over()) {
        return "ongoing";
    }
    return game.result()->winner ? side_names[*game.result()->winner] : "draw";
}

void print_as_json(const Game& game, const std::string& source) {
    Json json{{"rule", variant_names[game.rules().variant]},
              {"edge_blocks", game.rules().edge_blocks},
              {"width", game.size().width},
              {"height", game.size().height},
              {"moves", to_strings(game.moves())},
              {"to_move", side_names[game.to_move()]},
              {"result", result_name(game)},
              {"line", to_strings(game.over() ? game.result()->line : std::vector<Cell>{})},
              {"forbidden", to_strings(game.forbidden_cells())}};
    print_json(json, source);
}

std::string diagram(const Game& game) {
    std::string text;
    for (int y = game.size().height - 1; y >= 0; --y) {
        text += fmt::format("{:>2}", y + 1);
        for (int x = 0; x < game.size().width; ++x) {
            const std::optional<Side> stone = game.board().at({x, y});
            text += fmt::format(" {}", stone ? letter(*stone) : ".");
        }
        text += '\n';
    }
    text += "  ";
    for (int x = 0; x < game.size().width; ++x) {
        text += fmt::format(" {:c}", 'a' + x);
    }
    return text + '\n';
}

void print_as_text(const Game& game, const std::string& source) {
    std::vector<std::pair<std::string, std::string>> fields{
        {tr("Source"), source},
        {tr("Rule"),
         fmt::format("{} ({})", variant_names[game.rules().variant], tr(title(game.rules(), game.size())))},
        {tr("Moves"), to_string(game.moves())},
        {tr("Result"), tr(standing(game))},
        {tr("Forbidden"), to_string(game.forbidden_cells())}};
    for (const LongRun& run : game.board().long_runs(game.rules())) {
        if (run.verdict != Verdict::wins && !game.over()) {
            fields.emplace_back(tr("Note"), tr(why_it_does_not_count(run)));
        }
    }
    print_text(diagram(game));
    print_fields(fields);
}

}  // namespace

void add_judge(Options program, Console& console) {
    const auto positions = std::make_shared<PositionOptions>();
    positions->add_to(
        program.command("judge", "Say who has won, and which cells are forbidden", [positions, &console] {
            positions->for_each(console, console.json ? print_as_json : print_as_text);
        }));
}

}  // namespace caro::cli
