#include "board/move_text.hpp"

#include <algorithm>

#include "board/notation.hpp"

namespace caro {
namespace {

// Text that opens with a word. A line that opens with a cell is moves, so a slip in it is reported.
bool is_title(std::string_view line) {
    const auto is_wordy = [](char c) { return is_letter(c) || static_cast<unsigned char>(c) >= 0x80; };
    const std::string_view rest{std::ranges::find_if(line, is_wordy), line.end()};
    return rest.size() >= 2 && is_wordy(rest[1]) && (rest.size() == 2 || !is_digit(rest[2]));
}

}  // namespace

Record read_move_text(std::string_view text, Size size) {
    Record record{.start = Board{size}};
    for (const auto& [number, line] : filled_lines(text)) {
        const std::string_view moves = line.substr(0, line.find('#'));
        if (record.nodes.empty() && is_title(moves)) {
            const auto is_cell = [](std::string_view word) {
                return is_letter(word[0]) && parse_number<int>(word.substr(1));
            };
            if (std::ranges::none_of(split(moves, " \t,;:"), is_cell)) {
                continue;
            }
        }
        try {
            for (const Cell cell : parse_cells(moves)) {
                record.add_move(cell, number);
            }
            if (std::ssize(record.nodes) > size.cells()) {
                break;  // more moves than cells: replaying them will name the first bad one
            }
        } catch (const InputError& error) {
            throw error.at_line(number);
        }
    }
    if (record.nodes.empty()) {
        throw InputError("there are no moves in it");
    }
    return record;
}

}  // namespace caro
