#pragma once

#include <memory>
#include <string>

#include "ai/analysis/levels.hpp"
#include "ai/classic/evaluation.hpp"
#include "ai/classic/measurement.hpp"

namespace caro {

enum class Ai : std::uint8_t { engine, minimax, alphabeta };

inline constexpr Names<Ai, 3> ai_names{{"engine", "minimax", "alphabeta"}};

// Which computer player, as a user chooses it.
struct PlayerChoice {
    Ai ai = Ai::engine;
    int level = strongest_level;  // of the engine
    int depth = 3;                // of minimax and alpha-beta
    classic::Settings classic;
    std::string program;  // the path of an outside engine, which plays instead if there is one

    bool operator==(const PlayerChoice&) const = default;

    // Has no limit of its own, so it thinks for as long as it is given.
    bool needs_a_limit() const { return !program.empty() || (ai == Ai::engine && level == strongest_level); }

    classic::Algorithm algorithm() const {
        return ai == Ai::minimax ? classic::Algorithm::minimax : classic::Algorithm::alphabeta;
    }

    // "level:7", "alphabeta:4", or the name of the program's file.
    std::string name() const;
};

// A built-in player; ai/arena makes the outside ones too.
std::unique_ptr<Player> make_player(const PlayerChoice& choice, const engine::Options& options = {});

}  // namespace caro
