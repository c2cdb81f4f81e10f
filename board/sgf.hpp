#pragma once

#include <string>
#include <string_view>

#include "board/record.hpp"

// The Smart Game Format, FF[4]. X is Black.
namespace caro {

// Follows the rule's name in RU when the edge blocks.
inline constexpr std::string_view sgf_edge_blocks = " edge-blocks";

bool looks_like_sgf(std::string_view text);

// Reads the file's first game, with its variations and comments. `size` serves where it has no SZ.
Record read_sgf(std::string_view text, Size size = {});

std::string write_sgf(const Game& game);

}  // namespace caro
