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

// Before the game proper: a balanced opening is being dealt, or Swap2 is under way. X's player makes the
// first offer and the second choice.
enum class Stage : std::uint8_t { playing, dealing, first_offer, first_choice, second_offer, second_choice };

// All that is needed to go on with a game after the program has ended. The cursor is on the main line.
struct SavedGame {
    GameSetup setup;
    Game game;
    RunningScore earlier_games;
    Stage stage = Stage::playing;
    bool swapped = false;     // in Swap2 the players changed sides
    int fixed_plies = 0;      // of the opening, which cannot be taken back
    bool counts = true;       // towards the suggested level: not after a hint, an undo or its first end
    PerSide<int> spent_ms{};  // of each clock; an increment can make it negative
    std::string file;         // its name in the library
};

std::string to_json_text(const SavedGame& saved);

// Throws InputError for a damaged text, and NewerFormat for one from a later version.
SavedGame parse_saved_game(std::string_view text);

}  // namespace caro
