#include "board/notation.hpp"
#include "game/cli/commands.hpp"
#include "game/cli/position_options.hpp"
#include "game/files/log.hpp"
#include "game/text/caro_words.hpp"
#include "game/text/figures.hpp"

namespace caro::cli {
namespace {

struct MoveOptions {
    PositionOptions positions;
    PlayerChoice player;
    engine::Options engine;
    Limits limits;
};

Json to_json(const Variation& variation) {
    Json json{{"move", to_string(variation.moves.front())},
              {"score", variation.score},
              {"win_chance", variation.win_chance},
              {"draw_chance", variation.draw_chance},
              {"pv", to_strings(variation.moves)}};
    if (variation.plies_to_end) {
        json["plies_to_end"] = *variation.plies_to_end;
    }
    return json;
}

void print_move_as_json(const Game& game, const Thought& thought, const std::string& source) {
    Json json = to_json(thought.best());
    json.update({{"depth", thought.depth},
                 {"nodes", thought.nodes},
                 {"seconds", thought.seconds},
                 {"rule", variant_names[game.rules().variant]}});
    for (const Variation& variation : thought.variations) {
        json["lines"].push_back(to_json(variation));
    }
    print_json(json, source);
}

std::string score_text(const Variation& variation) {
    if (variation.plies_to_end) {
        return tr(outlook(variation));
    }
    return tr("{} ({}% to win)", fmt::format("{:+}", variation.score),
              decimal(100 * variation.win_chance, 0));
}

void print_move_as_text(const Game& game, const Thought& thought, const std::string& source) {
    std::vector<std::pair<std::string, std::string>> fields{
        {tr("Source"), source},
        {tr("Rule"), std::string{variant_names[game.rules().variant]}},
        {tr("Move"), to_string(thought.move())},
        {tr("Search"), tr(effort(thought))}};
    for (const Variation& variation : thought.variations) {
        fields.emplace_back(tr("Line"),
                            fmt::format("{}: {}", score_text(variation), to_string(variation.moves)));
    }
    print_fields(fields);
}

void run(MoveOptions& options, Console& console) {
    if (options.player.ai != Ai::engine) {
        options.player.depth = options.limits.depth.value_or(options.player.depth);
        if (options.player.depth > classic::Settings::deepest) {
            throw InputError("minimax and alpha-beta go to depth {} at most", classic::Settings::deepest);
        }
    }
    open_log(Folders::of_user());
    options.positions.for_each(console, [&](const Game& game, const std::string& source) {
        const Thought thought =
            make_player(options.player, options.engine)->think(game, options.limits, interruption(), {});
        log_move(options.player, thought);
        (console.json ? print_move_as_json : print_move_as_text)(game, thought, source);
    });
}

}  // namespace

void add_move(Options program, Console& console) {
    constexpr auto largest = std::numeric_limits<std::uint64_t>::max();
    const auto move = std::make_shared<MoveOptions>();
    Options options = program.command("move", "Choose a move", [move, &console] { run(*move, console); });
    move->positions.add_to(options);
    options.choice("--ai", move->player.ai, ai_names, "Who chooses (default engine)");
    options.number("--level", move->player.level, weakest_level, strongest_level,
                   "The engine's level (default 10)");
    options.number("--depth", move->limits.depth, 1, engine::Engine::deepest,
                   "In plies (default 3 for minimax and alphabeta)");
    options.milliseconds("--time", move->limits.time,
                         "In milliseconds (default 1000 for level 10, when there is no other limit)");
    options.number("--nodes", move->limits.nodes, std::uint64_t{1}, largest,
                   "Stop after about this many nodes");
    options.number("--threads", move->engine.threads, 1, engine::Options::most_threads,
                   "For level 10 (default 1)");
    options.number("--lines", move->engine.lines, 1, Size::most_cells,
                   "How many of the engine's best moves to show");
    options.number("--seed", move->engine.seed, std::uint64_t{0}, largest, "Varies the engine's play");
    add_network_option(options, "--network", move->engine.network);
    add_classic_options(options, move->player.classic);
}

}  // namespace caro::cli
