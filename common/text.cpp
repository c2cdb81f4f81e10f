#include "common/text.hpp"

#include <algorithm>

#include "common/message.hpp"

namespace caro {

std::string to_lower(std::string_view text) {
    std::string lower{text};
    std::ranges::transform(lower, lower.begin(), [](char c) { return to_lower(c); });
    return lower;
}

std::string_view trim(std::string_view text) {
    const std::size_t first = text.find_first_not_of(blanks);
    if (first == std::string_view::npos) {
        return {};
    }
    return text.substr(first, text.find_last_not_of(blanks) - first + 1);
}

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> pieces;
    for (std::size_t first = text.find_first_not_of(separators); first != std::string_view::npos;) {
        const std::size_t end = text.find_first_of(separators, first);
        pieces.push_back(text.substr(first, end - first));
        first = text.find_first_not_of(separators, end);
    }
    return pieces;
}

std::size_t count_characters(std::string_view text) {
    return std::ranges::count_if(text, [](char c) { return (c & 0xc0) != 0x80; });
}

std::string excerpt(std::string_view text, std::size_t most_bytes) {
    std::size_t length = std::min(text.size(), most_bytes);
    while (length > 0 && length < text.size() && (text[length] & 0xc0) == 0x80) {
        --length;  // never cut a UTF-8 character in two
    }
    std::string shown{text.substr(0, length)};
    std::ranges::replace_if(shown, [](unsigned char c) { return c < ' '; }, ' ');
    return length < text.size() ? shown + "…" : shown;
}

std::vector<TextLine> filled_lines(std::string_view text) {
    constexpr std::size_t most_lines = 2'000'000;
    constexpr std::size_t longest_line = 100'000;
    std::vector<TextLine> lines;
    for (int number = 1; !text.empty(); ++number) {
        const std::size_t length =
            std::ranges::find_if(text, [](char c) { return c == '\n' || c == '\r'; }) - text.begin();
        if (const std::string_view line = trim(text.substr(0, length)); !line.empty()) {
            if (line.size() > longest_line) {
                throw InputError("it is longer than {} bytes", longest_line).at_line(number);
            }
            if (lines.size() == most_lines) {
                throw InputError("it has more than {} lines", most_lines);
            }
            lines.push_back({number, line});
        }
        text.remove_prefix(length);
        text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, text.size()));
    }
    return lines;
}

std::vector<TextLine> batch_lines(std::string_view text, bool (*is_title)(std::string_view line)) {
    std::vector<TextLine> lines = filled_lines(text);
    std::erase_if(lines, [](const TextLine& line) { return line.text.starts_with('#'); });
    if (!lines.empty() && is_title(lines.front().text)) {
        lines.erase(lines.begin());
    }
    if (lines.empty()) {
        throw InputError("there are no problems in it");
    }
    return lines;
}

}  // namespace caro
