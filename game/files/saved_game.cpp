#include "game/files/saved_game.hpp"

#include "board/sgf.hpp"
#include "game/files/stored_json.hpp"

namespace caro {
namespace {

constexpr int format_version = 1;

}  // namespace

std::string to_json_text(const SavedGame& saved) {
    const auto [wins, losses, draws] = saved.earlier_games;
    const Json json{{"version", format_version},
                    {"setup", to_json(saved.setup)},
                    {"wins", wins},
                    {"losses", losses},
                    {"draws", draws},
                    {"ply", saved.game.ply()},
                    {"sgf", write_sgf(saved.game)}};
    return json.dump(2) + '\n';
}

SavedGame parse_saved_game(std::string_view text) {
    constexpr int most_games = 1'000'000;
    SavedGame saved;
    read_stored_json(text, format_version, [&](const Json& json) {
        saved.setup = read_setup(json.at("setup"));
        saved.game = replay(read_sgf(json.at("sgf").get<std::string>())).whole();
        read_number(json, "wins", saved.earlier_games.wins, 0, most_games);
        read_number(json, "losses", saved.earlier_games.losses, 0, most_games);
        read_number(json, "draws", saved.earlier_games.draws, 0, most_games);
        int ply = saved.game.ply();
        read_number(json, "ply", ply, 0, ply);
        saved.game.go_to_ply(ply);
    });
    return saved;
}

}  // namespace caro
