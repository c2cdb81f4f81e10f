#pragma once

#include "ai/analysis/players.hpp"

namespace caro::arena {

// Built in or outside.
std::unique_ptr<Player> make_any_player(const PlayerChoice& choice, const engine::Options& options);

// One side of a match.
struct Entrant {
    // "engine", "level:3", "minimax:2", "alphabeta:4", or the path of a Gomocup program. Throws InputError.
    static Entrant named(const std::string& name);

    // Its name and its limits: "engine (100 ms a move, 1 thread)".
    std::string description() const;

    std::string name;
    PlayerChoice choice;
    engine::Options options;
    Limits limits;
    std::chrono::milliseconds usual_time{100};  // a move, if it needs a limit and is given none
};

}  // namespace caro::arena
