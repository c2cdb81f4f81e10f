#pragma once

#include "ai/arena/scoreboard.hpp"
#include "game/cli/console.hpp"
#include "game/cli/options.hpp"

// What `match` and `rate` share.
namespace caro::cli {

inline constexpr std::size_t largest_match_mib = 1024;

void add_test_option(Options options, std::optional<arena::SequentialTest>& test);

// Counts the games in a match's file. Returns its text, less a last game that was cut off as it was written.
// Throws InputError.
std::string count_games_in(std::string_view text, arena::Scoreboard& scores);

// "52-31-17, Elo +74 ± 61"
std::string standing(const arena::Scoreboard& scores);

void print_report(const arena::Scoreboard& scores, const std::optional<arena::SequentialTest>& test,
                  const Console& console);

}  // namespace caro::cli
