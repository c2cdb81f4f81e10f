#pragma once

#include <filesystem>

#include "ai/analysis/players.hpp"

namespace caro::arena {

// One side of a match.
struct Entrant {
    // "engine", "level:3", "minimax:2", "alphabeta:4", or the path of a Gomocup program. Throws InputError.
    static Entrant named(const std::string& name);

    // Its name and its limits: "engine (100 ms a move, 1 thread)".
    std::string description() const;

    std::string name;
    PlayerChoice built_in;
    std::filesystem::path program;  // empty for a built-in player
    engine::Options options;
    Limits limits;
};

}  // namespace caro::arena
