#pragma once

#include <cmath>
#include <optional>

#include "ai/classic/budget.hpp"
#include "ai/classic/two_player_game.hpp"

namespace caro::classic {

// The ladder: one idea a step, and every step returns minimax's value.
enum class Algorithm : std::uint8_t { minimax, alphabeta, ordered, cached };

inline constexpr Names<Algorithm, 4> algorithm_names{{"minimax", "alphabeta", "ordered", "cached"}};

// What one search found, and what it cost.
struct Measurement {
    Algorithm algorithm;
    int depth;
    std::optional<Choice> choice;  // none if the search was cut short
    Counts counts;
    double seconds;

    double branching_factor() const { return std::pow(static_cast<double>(counts.nodes), 1.0 / depth); }
};

}  // namespace caro::classic
