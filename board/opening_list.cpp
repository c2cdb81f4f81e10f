#include "board/opening_list.hpp"

#include <algorithm>

#include "board/move_text.hpp"
#include "board/notation.hpp"

namespace caro {
namespace {

std::vector<Cell> parse_offsets(std::string_view line, Size size) {
    std::vector<int> numbers;
    for (const std::string_view field : split(line, ",; \t")) {
        const std::optional<std::int16_t> number = parse_number<std::int16_t>(field);
        if (!number) {
            throw InputError("\"{}\" is not a move", excerpt(field));
        }
        numbers.push_back(*number);
    }
    if (numbers.size() % 2 != 0) {
        throw InputError("the last offset lacks its second number");
    }
    std::vector<Cell> cells;
    for (std::size_t index = 0; index < numbers.size(); index += 2) {
        cells.push_back(size.flipped(size.centre() + Cell{numbers[index], numbers[index + 1]}));
    }
    return cells;
}

}  // namespace

std::vector<std::vector<Cell>> read_opening_list(std::string_view text, Rules rules, Size size) {
    std::vector<std::vector<Cell>> openings;
    for (const TextLine& line : batch_lines(text, is_title)) {
        within(Message("line {}", line.number), [&] {
            const bool named = std::ranges::any_of(line.text, is_letter);
            Game game{rules, size};
            for (const Cell cell : named ? parse_cells(line.text) : parse_offsets(line.text, size)) {
                game.play(cell);
            }
            game.require_ongoing();
            openings.push_back(game.moves());
        });
    }
    return openings;
}

}  // namespace caro
