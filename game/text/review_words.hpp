#pragma once

#include "ai/analysis/puzzles.hpp"
#include "ai/analysis/review.hpp"
#include "common/message.hpp"

namespace caro {

Message title(Grade grade);
Message title(Difficulty difficulty);

// As in chess: "?!", "?", "??". Empty for a move that was not bad.
const char* sign(Grade grade);

// What the search found against a bad move; empty for any other.
Message reason(const ReviewedMove& move);

}  // namespace caro
