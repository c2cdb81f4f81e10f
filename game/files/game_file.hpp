#pragma once

#include <filesystem>

#include "board/record.hpp"

namespace caro {

// ".sgf", which holds everything, comes first.
const std::vector<std::string>& game_extensions();

// Throws InputError, naming the file, if it holds no beginning of a game.
Replay load_game(const std::filesystem::path& path, const RecordOptions& options = {});

// As .psq or .txt if the name ends so, and otherwise as SGF. Throws InputError.
void save_game(const std::filesystem::path& path, const Game& game);

// False if a file of that name would lack the game's variations or comments.
bool holds_all_of(const std::filesystem::path& path, const Game& game);

}  // namespace caro
