#pragma once

#include "board/game.hpp"

namespace caro {

// The position at the cursor, as it would be printed: with coordinates, the winning line and a caption.
std::string to_svg(const Game& game, bool numbered);

}  // namespace caro
