#pragma once

#include <filesystem>

#include "board/record.hpp"
#include "game/files/folders.hpp"

namespace caro {

// Throws InputError, naming the file, the line and the cause.
Game load_game(const std::filesystem::path& path, const RecordOptions& options = {});

void save_game(const std::filesystem::path& path, const Game& game);

// A new name in the user's folder of games, from the date and time.
std::filesystem::path unused_game_path(const Folders& folders);

}  // namespace caro
