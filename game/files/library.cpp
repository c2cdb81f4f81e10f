#include "game/files/library.hpp"

#include <ctime>
#include <random>

#include <fmt/chrono.h>

#include "game/files/game_file.hpp"

namespace caro {
namespace {

namespace fs = std::filesystem;

LibraryEntry entry_for(const fs::path& path) {
    LibraryEntry entry{path};
    try {
        const Replay read = load_game(path);
        const Game& game = read.game;
        const auto date = game.details.find("DT");
        entry = {path,
                 date == game.details.end() ? "" : excerpt(date->second, 16),
                 game.player_names,
                 game.rules(),
                 game.size(),
                 game.ply(),
                 game.result()};
        read.whole();
    } catch (const InputError& error) {
        entry.problem = error.message();
    }
    if (const std::string name = to_utf8(path.stem());
        name.size() >= 17 && name[10] == '_' && parse_number<int>(name.substr(11, 6))) {
        entry.date = fmt::format("{} {}:{}", name.substr(0, 10), name.substr(11, 2), name.substr(13, 2));
    }
    return entry;
}

}  // namespace

fs::path new_game_path(const Folders& folders) {
    return folders.games() / fmt::format("{:%Y-%m-%d_%H%M%S}_{:06x}.sgf", fmt::localtime(std::time(nullptr)),
                                         std::random_device{}() >> 8);
}

std::string today() {
    return fmt::format("{:%Y-%m-%d}", fmt::localtime(std::time(nullptr)));
}

std::vector<LibraryEntry> list_library(const Folders& folders, const std::stop_token& stop) {
    std::vector<LibraryEntry> entries;
    std::error_code failure;
    for (fs::directory_iterator file{folders.games(), failure};
         !failure && file != fs::directory_iterator{} && !stop.stop_requested(); file.increment(failure)) {
        if (std::error_code ignored; std::ranges::count(game_extensions(), extension_of(file->path())) > 0 &&
                                     file->is_regular_file(ignored)) {
            entries.push_back(entry_for(file->path()));
        }
    }
    std::ranges::sort(entries, std::greater{},
                      [](const LibraryEntry& entry) { return std::tie(entry.date, entry.path); });
    return entries;
}

}  // namespace caro
