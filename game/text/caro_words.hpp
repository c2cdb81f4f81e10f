#pragma once

#include "ai/analysis/players.hpp"
#include "ai/classic/measurement.hpp"
#include "board/record.hpp"
#include "common/message.hpp"

// What the window and the command line both say about a game.
namespace caro {

Message title(Variant variant);
Message explanation(Variant variant);
Message title(Rules rules, Size size);

Message title(renju::Foul foul);
Message title(classic::Algorithm algorithm);
Message title(classic::Evaluation evaluation);
Message explanation(classic::Evaluation evaluation);
Message title(const PlayerChoice& choice);
Message level_name(int level);

// How the game ended, without naming the winner.
Message cause(const Result& result);

// "X wins: 5 in a row, d4 to h8", or "X to move".
Message standing(const Game& game);

// Which rule a file was read under, and why.
Message rule_of(const Replay& replayed);

// "wins in 3" or "62%", for the side to move.
Message outlook(const Variation& variation);

// Why five or more in a row did not win.
Message why_it_does_not_count(const LongRun& run);

// "depth 12 · 1.20 M nodes · 0.4 s"
Message effort(const Thought& thought);

}  // namespace caro
