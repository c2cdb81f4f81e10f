#pragma once

#include "game/cli/console.hpp"
#include "game/cli/options.hpp"

// Each adds one subcommand.
namespace caro::cli {

void add_judge(Options program, Console& console);
void add_move(Options program, Console& console);
void add_solve(Options program, Console& console);
void add_review(Options program, Console& console);
void add_convert(Options program, Console& console);
void add_match(Options program, Console& console);
void add_rate(Options program, Console& console);
void add_openings(Options program, Console& console);
void add_compare(Options program, Console& console);
void add_search(Options program, Console& console);
void add_bench(Options program, Console& console);
void add_train(Options program);
void add_puzzles(Options program);

}  // namespace caro::cli
