#pragma once

#include <string_view>

#include "board/record.hpp"

namespace caro {

// Reads moves such as "h8 i9", on any number of lines. Comments from # and a title line are skipped.
Record read_move_text(std::string_view text, Size size);

}  // namespace caro
