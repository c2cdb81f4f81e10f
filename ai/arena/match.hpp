#pragma once

#include "ai/arena/entrant.hpp"
#include "ai/arena/scoreboard.hpp"

namespace caro::arena {

struct Match {
    // All that must be the same for two runs to be counted together.
    std::string conditions() const;

    std::array<Entrant, 2> entrants;
    Rules rules;
    Size size;
    std::vector<std::vector<Cell>> openings;  // none: each pair makes its own
    std::optional<int> draw_after;            // stones
    std::chrono::milliseconds tolerance = usual_tolerance;

    int games = 100;
    std::uint64_t first_pair = 0;
    int parallel = 1;
    std::optional<SequentialTest> test;  // ends the match once it has decided
};

// Plays the games that `scores` lacks, and adds them. `finished` is called after each, one call at a time. A
// game that is cut short by `stop`, or ends after the test has decided, is dropped. Throws InputError if an
// entrant cannot play at all, and whatever `finished` throws.
void play(const Match& match, Scoreboard& scores, const std::stop_token& stop,
          const std::function<void(const MatchGame&)>& finished);

}  // namespace caro::arena
