#pragma once

#include "game/files/settings.hpp"

namespace caro {

// For the person, or for the first of two.
struct RunningScore {
    int wins = 0;
    int losses = 0;
    int draws = 0;

    bool operator==(const RunningScore&) const = default;
};

// All that is needed to go on with a game after the program has ended. The cursor is on the main line.
struct SavedGame {
    GameSetup setup;
    Game game;
    RunningScore earlier_games;
};

std::string to_json_text(const SavedGame& saved);

// Throws InputError for a damaged text, and NewerFormat for one from a later version.
SavedGame parse_saved_game(std::string_view text);

}  // namespace caro
