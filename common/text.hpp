#pragma once

#include <charconv>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace caro {

inline constexpr std::string_view blanks = " \t\r\n\v\f";

constexpr bool is_digit(char c) {
    return c >= '0' && c <= '9';
}
constexpr char to_lower(char c) {
    return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}
constexpr bool is_letter(char c) {
    return to_lower(c) >= 'a' && to_lower(c) <= 'z';
}

std::string to_lower(std::string_view text);
std::string_view trim(std::string_view text);

// The non-empty pieces between any of the separators.
std::vector<std::string_view> split(std::string_view text, std::string_view separators = blanks);

// Of UTF-8 text.
std::size_t count_characters(std::string_view text);

// A short, printable excerpt of a user's text, to show in a message.
std::string excerpt(std::string_view text, std::size_t most_bytes = 32);

struct TextLine {
    int number;  // from 1
    std::string_view text;
};

// The lines that hold something, trimmed. A line ends with LF, CR LF or CR.
std::vector<TextLine> filled_lines(std::string_view text);

// The lines of a file that lists one problem a line, less # comments and a first line that `is_title`.
// Throws InputError if none is left.
std::vector<TextLine> batch_lines(std::string_view text, bool (*is_title)(std::string_view line));

// The number that is the whole of `text`, if it is one and fits.
template <class Number>
std::optional<Number> parse_number(std::string_view text) {
    Number value{};
    const char* const last = std::to_address(text.end());
    const auto [end, error] = std::from_chars(std::to_address(text.begin()), last, value);
    return error == std::errc{} && end == last ? std::optional{value} : std::nullopt;
}

}  // namespace caro
