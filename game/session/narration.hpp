#pragma once

#include "ai/classic/trace.hpp"

namespace caro {

const char* role_text(classic::Role role);

// One sentence on what the search did at a step.
Message narrate(const classic::Trace& trace, int step);

// Why the rest of a node's moves need no search, once its window has closed.
Message reason_for_cutoff(classic::Role role, classic::Window window);

}  // namespace caro
