#include "game/text/figures.hpp"

#include <algorithm>
#include <cmath>
#include <span>

#include "game/text/translation.hpp"

namespace caro {
namespace {

struct Unit {
    double size;
    const char* pattern;
};

std::string in_largest_unit(double value, std::span<const Unit> units) {
    const auto fits =
        std::ranges::find_if(units, [value](const Unit& unit) { return value >= unit.size * (1 - 1e-9); });
    const Unit& unit = fits == units.end() ? units.back() : *fits;
    const double scaled = value / unit.size;
    if (scaled >= 1e6) {
        return tr(unit.pattern, fmt::format("{:.0e}", scaled));
    }
    const bool whole = std::abs(scaled - std::round(scaled)) < 1e-9;
    return tr(
        unit.pattern,
        decimal(scaled, whole ? 0 : static_cast<int>(scaled < 99.95) + static_cast<int>(scaled < 9.995)));
}

bool vietnamese() {
    return current_language() == Language::vietnamese;
}

}  // namespace

std::string grouped(std::uint64_t count) {
    std::string digits = std::to_string(count);
    for (auto place = std::ssize(digits) - 3; place > 0; place -= 3) {
        digits.insert(place, 1, vietnamese() ? '.' : ',');
    }
    return digits;
}

std::string decimal(double value, int decimals) {
    std::string text = fmt::format("{:.{}f}", value, decimals);
    std::ranges::replace(text, '.', vietnamese() ? ',' : '.');
    return text;
}

std::string rounded(double count) {
    constexpr std::array<Unit, 3> units{
        {{1e9, translatable("{} G")}, {1e6, translatable("{} M")}, {1e3, translatable("{} k")}}};
    return count < 1000 ? decimal(count, 0) : in_largest_unit(count, units);
}

std::string duration_text(double seconds) {
    constexpr std::array<Unit, 7> units{{{365.25 * 86'400, translatable("{} years")},
                                         {86'400, translatable("{} days")},
                                         {3'600, translatable("{} h")},
                                         {60, translatable("{} min")},
                                         {1, translatable("{} s")},
                                         {1e-3, "{} ms"},
                                         {1e-6, "{} µs"}}};
    return in_largest_unit(seconds, units);
}

}  // namespace caro
