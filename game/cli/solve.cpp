#include "ai/solver/solver.hpp"
#include "board/notation.hpp"
#include "game/cli/commands.hpp"
#include "game/cli/position_options.hpp"
#include "game/text/figures.hpp"

namespace caro::cli {
namespace {

struct SolveOptions {
    PositionOptions positions;
    solver::Question question{.time = std::chrono::seconds{10}};
};

std::string result_text(const Game& game, const solver::Answer& answer) {
    switch (answer.outcome) {
        case solver::Outcome::win:
            return tr("{} wins in {}", letter(game.to_move()), answer.moves_to_win());
        case solver::Outcome::none:
            return tr("{} has no such win", letter(game.to_move()));
        case solver::Outcome::unknown:
            break;
    }
    return tr("not settled within the limits");
}

void run(const SolveOptions& options, Console& console) {
    options.positions.for_each(console, [&](const Game& game, const std::string& source) {
        const solver::Answer answer = solver::solve(game, options.question, interruption());
        const std::string_view rule = variant_names[game.rules().variant];
        if (console.json) {
            print_json({{"result", solver::outcome_names[answer.outcome]},
                        {"line", to_strings(answer.line)},
                        {"nodes", answer.nodes},
                        {"seconds", answer.seconds},
                        {"mode", solver::mode_names[options.question.mode]},
                        {"rule", rule}},
                       source);
        } else {
            print_fields({{tr("Source"), source},
                          {tr("Rule"), std::string{rule}},
                          {tr("Result"), result_text(game, answer)},
                          {tr("Line"), to_string(answer.line)},
                          {tr("Nodes"), grouped(answer.nodes)},
                          {tr("Time"), duration_text(answer.seconds)}});
        }
    });
}

}  // namespace

void add_solve(Options program, Console& console) {
    const auto solve = std::make_shared<SolveOptions>();
    Options options = program.command("solve", "Prove a win by continuous fours or threats",
                                      [solve, &console] { run(*solve, console); });
    solve->positions.add_to(options);
    options.choice("--mode", solve->question.mode, solver::mode_names,
                   "Fours only, or all threats (default vct)");
    options.milliseconds("--time", solve->question.time, "For each position (default 10000)");
    options.number("--nodes", solve->question.nodes, std::uint64_t{1},
                   std::numeric_limits<std::uint64_t>::max(), "Stop after about this many nodes");
    options.number("--within", solve->question.most_moves, 1, Size::most_cells / 2,
                   "Only a win in this many moves or fewer counts");
}

}  // namespace caro::cli
