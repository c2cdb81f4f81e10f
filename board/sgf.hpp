#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "board/record.hpp"

// The Smart Game Format, FF[4]. X is Black.
namespace caro {

bool looks_like_sgf(std::string_view text);

// Reads the file's first game, with its variations and comments. `size` serves where it has no SZ.
Record read_sgf(std::string_view text, Size size = {});

// Hands over each game of the file in turn. Only the last can have a fault.
void read_each_sgf(std::string_view text, const std::function<void(Record)>& take);

std::string write_sgf(const Game& game);

}  // namespace caro
