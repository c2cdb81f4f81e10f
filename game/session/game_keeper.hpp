#pragma once

#include "board/game.hpp"
#include "game/session/desk.hpp"

namespace caro {

// Keeps the game in play up to date in the library, in a file that no other copy of the program writes.
class GameKeeper {
public:
    explicit GameKeeper(Desk& desk) : desk_{desk} {}

    // A game that was picked up may have been picked up by another copy too. So its next change goes to a new
    // file, and the old one is removed only if nobody has played on in it.
    void pick_up(const std::string& file, const Game& game);
    void start_new();

    // Returns the file's name; empty while the game has no moves.
    std::string keep(const Game& game);

private:
    Desk& desk_;
    std::filesystem::path own_file_;
    std::string kept_text_;
    std::string inherited_file_;
};

}  // namespace caro
