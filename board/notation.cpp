#include "board/notation.hpp"

#include <algorithm>

#include "board/board.hpp"

namespace caro {
namespace {

std::size_t leading_digits(std::string_view text) {
    return std::ranges::find_if_not(text, is_digit) - text.begin();
}

// Appends the cells of one word, such as "h8i9" or "12h8".
void parse_word(std::string_view word, std::vector<Cell>& cells) {
    word.remove_prefix(leading_digits(word));  // a move number
    while (!word.empty()) {
        const std::size_t digits = leading_digits(word.substr(1));
        if (!is_letter(word[0]) || digits == 0 || digits > 2) {
            throw InputError("\"{}\" is not a cell; write a column letter and a row number, such as h8",
                             excerpt(word));
        }
        cells.push_back({to_lower(word[0]) - 'a', *parse_number<int>(word.substr(1, digits)) - 1});
        word.remove_prefix(1 + digits);
    }
}

}  // namespace

std::string to_string(Cell cell) {
    if (cell.x < 0 || cell.x >= Size::largest) {
        return fmt::format("({}, {})", cell.x + 1, cell.y + 1);  // no letter names this column
    }
    return fmt::format("{}{}", static_cast<char>('a' + cell.x), cell.y + 1);
}

std::vector<std::string> to_strings(std::span<const Cell> cells) {
    std::vector<std::string> names;
    for (const Cell cell : cells) {
        names.push_back(to_string(cell));
    }
    return names;
}

std::string to_string(std::span<const Cell> cells) {
    return fmt::format("{}", fmt::join(to_strings(cells), " "));
}

std::string to_string(Size size) {
    return fmt::format("{}×{}", size.width, size.height);
}

std::string to_string(Rules rules) {
    return fmt::format("{}{}", variant_names[rules.variant], rules.edge_blocks ? " edge-blocks" : "");
}

std::optional<Rules> find_rules(std::string_view text) {
    const std::vector<std::string_view> words = split(text);
    const bool edge_blocks = words.size() == 2 && to_lower(words[1]) == "edge-blocks";
    if (words.size() != 1 && !edge_blocks) {
        return std::nullopt;
    }
    const std::optional<Variant> variant = variant_names.find(words[0]);
    return variant ? std::optional{Rules{*variant, edge_blocks}} : std::nullopt;
}

const char* letter(Side side) {
    return side == Side::x ? "X" : "O";
}

std::vector<Cell> parse_cells(std::string_view text) {
    std::vector<Cell> cells;
    const std::vector<std::string_view> words = split(text, " \t\r\n,;_.:()-|/\"'");
    for (const std::string_view word : words) {
        parse_word(word, cells);
    }
    if (cells.empty() && !words.empty()) {
        throw InputError("\"{}\" is not a cell; write a column letter and a row number, such as h8",
                         excerpt(text));
    }
    return cells;
}

Size parse_size(std::string_view text) {
    const std::vector<std::string_view> sides_text = split(text, "xX×:*, ");
    if (sides_text.size() == 1 || sides_text.size() == 2) {
        const std::optional<int> width = parse_number<int>(sides_text.front());
        const std::optional<int> height = parse_number<int>(sides_text.back());
        if (width && height) {
            return Board{{*width, *height}}.size();
        }
    }
    throw InputError("\"{}\" is not a board size; write 15 or 15x20", excerpt(text));
}

}  // namespace caro
