#pragma once

#include <functional>

namespace caro::puzzle {

// Runs `work` with a stack that holds a recursion Options::deepest levels deep, and passes on what it throws.
// Only the pages that it touches take memory.
void on_deep_stack(const std::function<void()>& work);

}  // namespace caro::puzzle
