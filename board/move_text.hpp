#pragma once

#include <string>
#include <string_view>

#include "board/record.hpp"

namespace caro {

// Text that opens with a word. A line that opens with a cell is moves, so a slip in it is reported.
bool is_title(std::string_view line);

// Reads moves such as "h8 i9", on any number of lines. Comments from # and a title line are skipped.
Record read_move_text(std::string_view text, Size size);

// The main line. A first line such as "# rule: renju; size: 20x20" is added unless the moves alone would be
// read as the same game. Throws InputError for set-up stones that turns cannot reach.
std::string write_move_text(const Game& game);

}  // namespace caro
