#include "board/move_text.hpp"

#include <algorithm>

#include "board/notation.hpp"

namespace caro {
namespace {

// "# rule: renju; size: 20x20". Any other comment is only a comment.
bool read_heading(std::string_view line, Record& record) {
    const std::vector<std::string_view> fields = split(line, "#:;");
    const auto is = [&](std::size_t index, std::string_view key) {
        return to_lower(trim(fields[index])) == key;
    };
    if (!line.starts_with('#') || fields.size() != 4 || !is(0, "rule") || !is(2, "size") ||
        !find_rules(fields[1])) {
        return false;
    }
    record.state_rules(*find_rules(fields[1]));
    record.start = Board{parse_size(fields[3])};
    return true;
}

// One word at a time, so that the moves before a slip are kept.
void read_moves(std::string_view text, int line, Record& record) {
    const std::vector<std::string_view> words = split(text, " \t,;");
    for (const std::string_view word : words) {
        const bool move_number =
            words.size() > 1 && word.find_first_not_of("0123456789.:()") == std::string_view::npos;
        for (const Cell cell : move_number ? std::vector<Cell>{} : parse_cells(word)) {
            record.add_move(cell, line);
        }
    }
}

}  // namespace

bool is_title(std::string_view line) {
    const auto is_wordy = [](char c) { return is_letter(c) || static_cast<unsigned char>(c) >= 0x80; };
    const std::string_view rest{std::ranges::find_if(line, is_wordy), line.end()};
    return rest.size() >= 2 && is_wordy(rest[1]) && (rest.size() == 2 || !is_digit(rest[2]));
}

Record read_move_text(std::string_view text, Size size) {
    Record record{.start = Board{size}};
    for (const auto& [number, line] : filled_lines(text)) {
        const std::string_view moves = line.substr(0, line.find('#'));
        if (record.nodes.empty() && read_heading(line, record)) {
            continue;
        }
        if (record.nodes.empty() && is_title(moves)) {
            const auto is_cell = [](std::string_view word) {
                return is_letter(word[0]) && parse_number<int>(word.substr(1));
            };
            if (std::ranges::none_of(split(moves, " \t,;:"), is_cell)) {
                continue;
            }
        }
        try {
            read_moves(moves, number, record);
            if (std::ssize(record.nodes) > Size::most_cells) {
                break;  // more moves than cells: replaying them will name the first bad one
            }
        } catch (const InputError& error) {
            record.fault = error.at(Message("move {}", record.nodes.size() + 1)).at_line(number);
            return record;
        }
    }
    if (record.nodes.empty() && record.stated_variants.empty()) {
        throw InputError("there are no moves in it");
    }
    return record;
}

std::string write_move_text(const Game& game) {
    const std::vector<Cell> moves = main_line_from_an_empty_board(game);
    Record bare;
    for (const Cell move : moves) {
        bare.add_move(move);
    }
    const Size size = game.size();
    const bool plain = !moves.empty() && size == Size{} && replay(bare).game.rules() == game.rules();
    return (plain ? ""
                  : fmt::format("# rule: {}; size: {}x{}\n", to_string(game.rules()), size.width,
                                size.height)) +
           to_string(moves) + '\n';
}

}  // namespace caro
