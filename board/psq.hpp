#pragma once

#include <string_view>

#include "board/record.hpp"

// Piskvork's game files, in which the Gomocup tournaments are published.
namespace caro {

bool looks_like_psq(std::string_view text);
Record read_psq(std::string_view text);

}  // namespace caro
