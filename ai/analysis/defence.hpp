#pragma once

#include "ai/player.hpp"

namespace caro {

struct Win {
    Cell first_move;
    int moves;
};

struct Defence {
    Cell move;
    std::optional<int>
        moves_to_lose;  // of the attacker from there; none if no win was found, so the move holds
};

// A move that holds, or else the one that puts off the loss longest. Every legal move is tried.
Defence most_stubborn_defence(Game game, const std::stop_token& stop);

// A proved win for the side to move, by threats or otherwise, if one is found in a moment.
std::optional<Win> quick_proof(const Game& game, const std::stop_token& stop);

}  // namespace caro
