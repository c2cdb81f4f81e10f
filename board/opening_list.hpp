#pragma once

#include <string_view>
#include <vector>

#include "board/game.hpp"

namespace caro {

// One opening a line: moves such as "h8 i9", or Gomocup's offsets from the centre, "0,0, 1,-1".
// Throws InputError, naming the line, unless each is a legal game that has not ended.
std::vector<std::vector<Cell>> read_opening_list(std::string_view text, Rules rules, Size size);

}  // namespace caro
