#pragma once

#include <stop_token>

#include "board/game.hpp"
#include "game/files/folders.hpp"

// The user's folder of games: one file each, so that other programs can open them too.
namespace caro {

// From the date and time, with a random ending, so that two copies of the program never choose the same.
std::filesystem::path new_game_path(const Folders& folders);

// "2027-01-31"
std::string today();

struct LibraryEntry {
    std::filesystem::path path;
    std::string date;  // and the time, where the name gives it
    PerSide<std::string> names;
    Rules rules;
    Size size;
    int moves = 0;
    std::optional<Result> result;
    Message problem;  // why it cannot be read
};

// The newest first.
std::vector<LibraryEntry> list_library(const Folders& folders, const std::stop_token& stop);

}  // namespace caro
