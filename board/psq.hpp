#pragma once

#include <string>
#include <string_view>

#include "board/record.hpp"

// Piskvork's game files, in which the Gomocup tournaments are published.
namespace caro {

bool looks_like_psq(std::string_view text);
Record read_psq(std::string_view text);

// The main line, the names and the rule. Throws InputError for set-up stones that turns cannot reach.
std::string write_psq(const Game& game);

}  // namespace caro
