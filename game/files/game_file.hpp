#pragma once

#include <filesystem>

#include "board/record.hpp"
#include "game/files/folders.hpp"

namespace caro {

// Throws InputError, naming the file, if it holds no beginning of a game.
Replay load_game(const std::filesystem::path& path, const RecordOptions& options = {});

// As .psq or .txt if the name ends so, and otherwise as SGF. Throws InputError.
void save_game(const std::filesystem::path& path, const Game& game);

// A new name in the user's folder of games, from the date and time.
std::filesystem::path unused_game_path(const Folders& folders);

}  // namespace caro
