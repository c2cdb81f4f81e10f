#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "board/rules.hpp"

// Cells are written h8: a column letter from a, none skipped, and a row number from 1 at the bottom.
namespace caro {

std::string to_string(Cell cell);
std::string to_string(std::span<const Cell> cells);
std::string to_string(Size size);
std::vector<std::string> to_strings(std::span<const Cell> cells);

// "renju", or "caro5 edge-blocks".
std::string to_string(Rules rules);
std::optional<Rules> find_rules(std::string_view text);

// "X" or "O".
const char* letter(Side side);

// Reads "h8i9", "H8, I9" or "1. h8 i9 2. j10". Throws InputError on anything that is not a cell.
std::vector<Cell> parse_cells(std::string_view text);

// Reads "15" or "15x20". Throws InputError unless a board can have that size.
Size parse_size(std::string_view text);

}  // namespace caro
