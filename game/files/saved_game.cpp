#include "game/files/saved_game.hpp"

#include "board/sgf.hpp"
#include "common/paths.hpp"
#include "game/files/stored_json.hpp"

namespace caro {
namespace {

constexpr int saved_game_version = 1;

constexpr Names<Stage, 6> stage_names{
    {"playing", "dealing", "first offer", "first choice", "second offer", "second choice"}};

}  // namespace

std::string to_json_text(const SavedGame& saved) {
    const auto [wins, losses, draws] = saved.earlier_games;
    const Json json{{"version", saved_game_version},
                    {"setup", to_json(saved.setup)},
                    {"wins", wins},
                    {"losses", losses},
                    {"draws", draws},
                    {"ply", saved.game.ply()},
                    {"stage", stage_names[saved.stage]},
                    {"swapped", saved.swapped},
                    {"fixed_plies", saved.fixed_plies},
                    {"counts", saved.counts},
                    {"x_spent_ms", saved.spent_ms[Side::x]},
                    {"o_spent_ms", saved.spent_ms[Side::o]},
                    {"file", saved.file},
                    {"sgf", write_sgf(saved.game)}};
    return to_text(json);
}

SavedGame parse_saved_game(std::string_view text) {
    constexpr int most_games = 1'000'000;
    constexpr int a_day_ms = 86'400'000;
    constexpr std::array<std::pair<int, int>, 6> stones_in{
        {{0, Size::most_cells}, {0, 0}, {0, 2}, {3, 3}, {3, 4}, {5, 5}}};
    SavedGame saved;
    read_stored_json(text, saved_game_version, [&](const Json& json) {
        saved.setup = read_setup(json.at("setup"));
        saved.game = replay(read_sgf(json.at("sgf").get<std::string>())).whole();
        read_number(json, "wins", saved.earlier_games.wins, 0, most_games);
        read_number(json, "losses", saved.earlier_games.losses, 0, most_games);
        read_number(json, "draws", saved.earlier_games.draws, 0, most_games);
        int ply = saved.game.ply();
        read_number(json, "ply", ply, 0, ply);
        saved.game.go_to_ply(ply);
        read_name(json, "stage", saved.stage, stage_names);
        const auto [fewest, most] = stones_in[static_cast<int>(saved.stage)];
        if (ply < fewest || ply > most ||
            (saved.stage != Stage::playing && saved.game.start().stones() > 0)) {
            throw InputError("a value is missing or of the wrong kind");
        }
        saved.swapped = json.value("swapped", false);
        read_number(json, "fixed_plies", saved.fixed_plies, 0, ply);
        saved.fixed_plies = saved.stage == Stage::playing ? saved.fixed_plies : fewest;
        saved.counts = json.value("counts", false);
        read_number(json, "x_spent_ms", saved.spent_ms[Side::x], -a_day_ms, a_day_ms);
        read_number(json, "o_spent_ms", saved.spent_ms[Side::o], -a_day_ms, a_day_ms);
        saved.file = to_utf8(path_from_utf8(json.value("file", "")).filename());
    });
    return saved;
}

}  // namespace caro
