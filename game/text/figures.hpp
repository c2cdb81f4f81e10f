#pragma once

#include <cstdint>
#include <string>

// Numbers as a person reads them, in the current language.
namespace caro {

// 1,234,567, or 1.234.567 in Vietnamese.
std::string grouped(std::uint64_t count);

// To `decimals` places, with the language's decimal mark.
std::string decimal(double value, int decimals);

// About three digits: 950, 12.3 k, 4.56 M.
std::string rounded(double count);

// From microseconds to years, in the unit that suits.
std::string duration_text(double seconds);

}  // namespace caro
