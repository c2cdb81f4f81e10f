#pragma once

#include <array>

#include "ai/classic/two_player_game.hpp"

namespace caro::classic {

// h = h1 − h2, where one side's value is
//   runs:        the sum over its runs of a ≤ 4 stones of weight(a) × the run's empty ends
//   longest_run: weight(a) of its single longest run, a capped at 4
enum class Evaluation : std::uint8_t { runs, longest_run };

inline constexpr Names<Evaluation, 2> evaluation_names{{"runs", "longest-run"}};

// How the classic searches see Caro.
struct Settings {
    static constexpr int deepest = 20;
    static constexpr int widest_radius = Size::largest - 1;
    static constexpr Score heaviest_weight = 100'000;  // keeps h under a win on the fullest board

    Evaluation evaluation = Evaluation::runs;
    std::array<Score, 4> weights{1, 10, 100, 1000};  // of runs of 1 to 4
    int radius = 2;                                  // moves lie this near a stone; 0 for every cell

    bool operator==(const Settings&) const = default;
};

}  // namespace caro::classic
