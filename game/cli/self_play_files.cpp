#include "game/cli/self_play_files.hpp"

#include "game/cli/console.hpp"
#include "game/files/text_file.hpp"

namespace caro::cli {

std::vector<training::ScoredGame> games_in(const std::vector<std::string>& files) {
    constexpr std::size_t largest_mib = 4096;
    std::vector<training::ScoredGame> games;
    for (const std::string& file : files) {
        const std::string bytes = read_bytes(path_from_utf8(file), largest_mib);
        training::ScoredGames read = within(file, [&] { return training::read_scored_games(bytes); });
        if (read.games.empty()) {
            throw InputError("it holds no games of self-play").at(file);
        }
        if (read.skipped_bytes > 0) {
            print_note(tr("{}: {} damaged bytes are skipped", file, read.skipped_bytes));
        }
        std::ranges::move(read.games, std::back_inserter(games));
    }
    return games;
}

}  // namespace caro::cli
