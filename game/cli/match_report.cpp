#include "game/cli/match_report.hpp"

#include "board/sgf.hpp"
#include "game/cli/commands.hpp"
#include "game/files/text_file.hpp"
#include "game/text/figures.hpp"

namespace caro::cli {
namespace {

using arena::SequentialTest;

const char* verdict(double evidence) {
    if (std::abs(evidence) < SequentialTest::bound) {
        return translatable("undecided");
    }
    return evidence > 0 ? translatable("passed") : translatable("failed");
}

double mean_time(const arena::TimeSpent& time) {
    return time.seconds / std::max(time.moves, 1);
}

Json to_json(const arena::Conduct& conduct) {
    const auto [crashes, timeouts, illegal_moves] = conduct.faults;
    return {{"crashes", crashes},
            {"timeouts", timeouts},
            {"illegal_moves", illegal_moves},
            {"announced_wins_not_won", conduct.broken_promises},
            {"mean_move_seconds", mean_time(conduct.time)},
            {"longest_move_seconds", conduct.time.longest}};
}

std::string faults_text(const arena::Conduct& conduct) {
    const auto [crashes, timeouts, illegal_moves] = conduct.faults;
    return tr("crashes {}, time-outs {}, illegal moves {}, announced wins not won {}", crashes, timeouts,
              illegal_moves, conduct.broken_promises);
}

std::string time_text(const arena::TimeSpent& time) {
    return tr("{} a move, {} at most", duration_text(mean_time(time)), duration_text(time.longest));
}

// Only the start of a match's game may be dropped: any other damaged game is somebody's own.
bool was_cut_off(std::string_view game) {
    constexpr std::string_view start = "(;GM[4]FF[4]CA[UTF-8]AP[Caro:";
    if (!game.starts_with(start)) {
        return start.starts_with(game);
    }
    const Record record = read_sgf(game);
    return record.fault && (record.nodes.empty() || record.details.contains("CT"));
}

}  // namespace

void add_test_option(Options options, std::optional<SequentialTest>& test) {
    options.text(
        "--sprt", "ELO0,ELO1",
        [&test](const std::string& text) {
            constexpr int largest = 1000;
            const std::vector<std::string_view> fields = split(text, ",; ");
            if (fields.size() != 2) {
                throw InputError("give two figures in Elo, such as 0,10");
            }
            const int low = Options::number_between(fields[0], -largest, largest);
            test = {1.0 * low, 1.0 * Options::number_between(fields[1], low + 1, largest + 1)};
        },
        "The sequential test: is A better by ELO1 rather than by ELO0?");
}

std::string count_games_in(std::string_view text, arena::Scoreboard& scores) {
    text = trim(text);
    const std::size_t last_game = text.rfind(")\n(") == std::string_view::npos ? 0 : text.rfind(")\n(") + 2;
    if (was_cut_off(text.substr(last_game))) {
        text = trim(text.substr(0, last_game));
    }
    if (!text.empty() && !looks_like_sgf(text)) {
        throw InputError("there is no SGF game in it");
    }
    read_each_sgf(text,
                  [&](const Record& record) { scores.add(arena::from_record(replay(record).whole())); });
    return text.empty() ? "" : std::string{text} + '\n';
}

std::string standing(const arena::Scoreboard& scores) {
    const arena::Rating rating = arena::rate(scores.pairs());
    return fmt::format("{}-{}-{}, Elo {:+.0f} ± {:.0f}", scores.wins, scores.losses, scores.draws, rating.elo,
                       rating.error());
}

void print_report(const arena::Scoreboard& scores, const std::optional<SequentialTest>& test,
                  const Console& console) {
    const arena::Rating rating = arena::rate(scores.pairs());
    const double evidence = test ? test->evidence(scores.pairs()) : 0;
    const auto& [a, b] = scores.conduct;
    if (console.json) {
        Json json{{"games", scores.games()},
                  {"wins", scores.wins},
                  {"losses", scores.losses},
                  {"draws", scores.draws},
                  {"score", rating.score},
                  {"elo", rating.elo},
                  {"elo_error", rating.error()},
                  {"elo_low", rating.low},
                  {"elo_high", rating.high},
                  {"forfeits", scores.games() - scores.wins - scores.losses - scores.draws},
                  {"a", to_json(a)},
                  {"b", to_json(b)},
                  {"conditions", scores.conditions}};
        if (test) {
            json["sprt"] = {{"llr", evidence}, {"result", verdict(evidence)}};
        }
        print_json(json);
        return;
    }
    print_fields(
        {{tr("Match"), scores.conditions},
         {tr("Games"), grouped(scores.games())},
         {tr("Won-lost-drawn"), fmt::format("{}-{}-{} ({}%)", scores.wins, scores.losses, scores.draws,
                                            decimal(100 * rating.score, 1))},
         {"Elo", tr("{} (95%: {} to {})", fmt::format("{:+.0f}", rating.elo),
                    fmt::format("{:+.0f}", rating.low), fmt::format("{:+.0f}", rating.high))},
         {"SPRT", test ? fmt::format("{} (LLR {})", tr(verdict(evidence)), decimal(evidence, 2)) : ""},
         {tr("Faults of {}", "A"), faults_text(a)},
         {tr("Faults of {}", "B"), faults_text(b)},
         {tr("Time of {}", "A"), time_text(a.time)},
         {tr("Time of {}", "B"), time_text(b.time)}});
}

void add_rate(Options program, Console& console) {
    const auto files = std::make_shared<std::vector<std::string>>();
    const auto test = std::make_shared<std::optional<SequentialTest>>();
    Options options = program.command("rate", "Add up the files of one match", [files, test, &console] {
        arena::Scoreboard scores;
        for (const std::string& file : *files) {
            console.attempt([&] {
                parse_file(
                    path_from_utf8(file), [&](std::string_view text) { count_games_in(text, scores); },
                    largest_match_mib);
            });
        }
        if (scores.games() == 0) {
            throw InputError("there are no games to rate");
        }
        print_report(scores, *test, console);
    });
    options.list(
        "files", "FILE", [files](const std::string& name) { files->push_back(name); },
        "Written by match --out");
    add_test_option(options, *test);
}

}  // namespace caro::cli
