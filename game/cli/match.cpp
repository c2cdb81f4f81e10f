#include "ai/arena/match.hpp"

#include "board/opening_list.hpp"
#include "board/sgf.hpp"
#include "common/parallel.hpp"
#include "game/cli/commands.hpp"
#include "game/cli/match_report.hpp"
#include "game/cli/position_options.hpp"
#include "game/files/text_file.hpp"

namespace caro::cli {
namespace {

using Milliseconds = std::optional<std::chrono::milliseconds>;

// What is said of both entrants, or of one.
struct Terms {
    Limits limits;
    Milliseconds clock;
    Milliseconds increment;
    std::optional<int> threads;
    std::optional<std::size_t> table_mib;
    std::shared_ptr<const engine::Network> network;
};

struct MatchOptions {
    arena::Match match;
    std::vector<std::string> names;
    RecordOptions board;
    Terms both;
    std::array<Terms, 2> own;
    Milliseconds tolerance;
    std::optional<int> games;
    std::optional<int> parallel;
    std::string openings;
    std::string out;
};

void add_terms(Options options, Terms& terms, const std::string& suffix, const std::string& whose) {
    options.milliseconds("--time" + suffix, terms.limits.time, "For each move" + whose);
    options.milliseconds("--clock" + suffix, terms.clock, "For each game" + whose);
    options.milliseconds("--increment" + suffix, terms.increment,
                         "Added to the clock after each move" + whose);
    options.number("--nodes" + suffix, terms.limits.nodes, std::uint64_t{1}, std::uint64_t{1} << 62,
                   "For each move" + whose);
    options.number("--depth" + suffix, terms.limits.depth, 1, engine::Engine::deepest,
                   "For each move" + whose);
    options.number("--threads" + suffix, terms.threads, 1, engine::Options::most_threads,
                   "For the search" + whose);
    options.number("--hash" + suffix, terms.table_mib, 1, 1 << 16,
                   "Mebibytes for the search's table" + whose);
    add_network_option(options, "--network" + suffix, terms.network);
}

arena::Entrant entrant_of(const std::string& name, const Terms& own, const Terms& both) {
    const auto either = [](const auto& first, const auto& second) { return first ? first : second; };
    arena::Entrant entrant = arena::Entrant::named(name);
    entrant.options.threads = either(own.threads, both.threads).value_or(1);
    if (const std::optional<std::size_t> mebibytes = either(own.table_mib, both.table_mib)) {
        entrant.options.table_bytes = *mebibytes << 20;
    }
    entrant.options.network = either(own.network, both.network);
    entrant.limits = {either(own.limits.depth, both.limits.depth), either(own.limits.time, both.limits.time),
                      either(own.limits.nodes, both.limits.nodes)};
    if (const Milliseconds clock = either(own.clock, both.clock)) {
        entrant.limits.clock = {*clock,
                                either(own.increment, both.increment).value_or(std::chrono::milliseconds{})};
    }
    if (!entrant.limits.any() && entrant.choice.needs_a_limit()) {
        entrant.limits.time = entrant.usual_time;
    }
    return entrant;
}

arena::Match match_of(const MatchOptions& options) {
    constexpr int games_of_a_test = 100'000;
    if (options.names.size() != 2) {
        throw InputError("name two players, such as: engine level:5");
    }
    arena::Match match = options.match;
    match.entrants = {entrant_of(options.names[0], options.own[0], options.both),
                      entrant_of(options.names[1], options.own[1], options.both)};
    match.rules = options.board.new_game().rules();
    match.size = options.board.new_game().size();
    match.tolerance = options.tolerance.value_or(match.tolerance);
    match.games = options.games.value_or(match.test ? games_of_a_test : match.games);
    const int threads = std::max(match.entrants[0].options.threads, match.entrants[1].options.threads);
    match.parallel = options.parallel.value_or(std::max(1, core_count() / threads));
    if (!options.openings.empty()) {
        match.openings = parse_file(path_from_utf8(options.openings), [&](std::string_view text) {
            return read_opening_list(text, match.rules, match.size);
        });
    }
    return match;
}

// Counts the games already played, and makes sure that more can be added.
void resume_from(const std::filesystem::path& path, arena::Scoreboard& scores) {
    std::error_code ignored;
    const auto count = [&](std::string_view text) { return count_games_in(text, scores); };
    write_atomically(
        path, std::filesystem::exists(path, ignored) ? parse_file(path, count, largest_match_mib) : "");
}

void run(const MatchOptions& options, const Console& console) {
    const arena::Match match = match_of(options);
    const std::filesystem::path out = path_from_utf8(options.out);
    arena::Scoreboard scores;
    scores.conditions = match.conditions();
    if (!out.empty()) {
        resume_from(out, scores);
    }
    ProgressLine progress;
    arena::play(match, scores, interruption(), [&](const arena::MatchGame& played) {
        if (!out.empty()) {
            append_to_file(out, write_sgf(to_record(played)));
        }
        if (played.fault) {
            progress.clear();
            print_note(played.game.node(played.game.cursor()).comment);
        }
        if (match.test) {
            const double evidence = match.test->evidence(scores.pairs());
            progress.show(std::abs(evidence) / arena::SequentialTest::bound,
                          fmt::format("{}, LLR {:.2f}", standing(scores), evidence));
        } else {
            progress.show(1.0 * scores.games() / match.games, standing(scores));
        }
    });
    progress.clear();
    print_report(scores, match.test, console);
}

}  // namespace

void add_match(Options program, Console& console) {
    const auto given = std::make_shared<MatchOptions>();
    Options options = program.command("match", "Play two players against each other, and rate the first",
                                      [given, &console] { run(*given, console); });
    options.list(
        "players", "A B", [given](const std::string& name) { given->names.push_back(name); },
        "engine, level:N, minimax:N, alphabeta:N, or the path of a Gomocup program");
    add_rule_options(options, given->board);
    options.number("--games", given->games, 1, 1'000'000, "Each opening is played twice (default 100)");
    add_terms(options, given->both, "", "");
    add_terms(options, given->own[0], "-a", ", of A alone");
    add_terms(options, given->own[1], "-b", ", of B alone");
    options.milliseconds("--tolerance", given->tolerance, "By which a move may overrun (default 1000)");
    options.number("--draw-after", given->match.draw_after, 1, Size::most_cells,
                   "A game is drawn at this many stones");
    options.text(
        "--openings", "FILE", [given](const std::string& name) { given->openings = name; },
        "One a line (default: balanced ones are generated)");
    options.number("--seed", given->match.first_pair, std::uint64_t{0}, std::uint64_t{1} << 62,
                   "Of the first pair of games; each pair takes the next (default 0)");
    options.number("--parallel", given->parallel, 1, engine::Options::most_threads,
                   "Games at a time (default: as the cores allow)");
    add_test_option(options, given->match.test);
    options.text(
        "--out", "FILE", [given](const std::string& name) { given->out = name; },
        "Add the games to this SGF file; those already in it are not played again");
}

}  // namespace caro::cli
