#pragma once

#include <vector>

#include "game/session/desk.hpp"

namespace caro::ui {

// Shows notices at the foot of the window. A remark goes by itself; a warning stays until it is closed.
void draw_notices(std::vector<Notice>& notices, float middle);

}  // namespace caro::ui
