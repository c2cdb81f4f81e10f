#include "board/psq.hpp"

#include <algorithm>

#include "board/notation.hpp"

namespace caro {
namespace {

constexpr std::string_view magic = "piskvorky";

bool is_header(const TextLine& line) {
    return to_lower(line.text.substr(0, magic.size())) == magic;
}

// "x,y" or "x,y,milliseconds", counted from 1 and from the top.
std::optional<Cell> parse_move(std::string_view line, Size size) {
    const std::vector<std::string_view> fields = split(line, ",; \t");
    if (fields.size() != 2 && fields.size() != 3) {
        return std::nullopt;
    }
    const std::optional<std::int16_t> x = parse_number<std::int16_t>(fields[0]);
    const std::optional<std::int16_t> y = parse_number<std::int16_t>(fields[1]);
    return x && y ? std::optional{size.flipped({*x - 1, *y - 1})} : std::nullopt;
}

std::vector<Variant> variants_of_tournament(std::string_view name) {
    if (name.starts_with("renju")) {
        return {Variant::renju};
    }
    if (name.starts_with("standard")) {
        return {Variant::standard};
    }
    if (name.starts_with("freestyle") || name.starts_with("fastgame")) {
        return {Variant::freestyle};
    }
    if (name.starts_with("caro")) {
        return {Variant::caro6, Variant::caro5};
    }
    return {};
}

// No field gives the rule, but Gomocup's last line names the tournament: "2,Renju". Where that would not
// say which rule it was, we add ours: "1,Caro (caro5)".
void read_tournament(std::string_view last_line, Record& record) {
    const std::string name = to_lower(trim(last_line.substr(last_line.find(',') + 1)));
    const std::vector<std::string_view> parts = split(name, "()");
    if (const std::optional<Rules> rules = parts.size() == 2 ? find_rules(parts[1]) : std::nullopt) {
        record.state_rules(*rules);
    } else {
        record.stated_variants = variants_of_tournament(name);
    }
}

std::string tournament_name(Rules rules) {
    if (rules.has_blocking()) {
        return fmt::format("Caro ({})", to_string(rules));
    }
    std::string name{variant_names[rules.variant]};
    name[0] = static_cast<char>(name[0] - 'a' + 'A');
    return name;
}

// A name takes one line, and must not read as a move or a status.
std::string name_line(std::string_view name, Side side) {
    const std::string line = fmt::format("{}", fmt::join(split(name), " "));
    if (line.empty()) {
        return letter(side);
    }
    return parse_move(line, {}) || parse_number<int>(line) ? fmt::format("\"{}\"", line) : line;
}

}  // namespace

bool looks_like_psq(std::string_view text) {
    constexpr std::size_t room_for_a_title = 1024;
    return std::ranges::any_of(filled_lines(text.substr(0, room_for_a_title)), is_header);
}

Record read_psq(std::string_view text) {
    const std::vector<TextLine> lines = filled_lines(text);
    auto line = std::ranges::find_if(lines, is_header);
    if (line == lines.end()) {
        throw InputError("it does not begin with \"Piskvorky\"");
    }
    Record record;
    try {
        const std::string_view header = line->text.substr(magic.size());
        record.start = Board{parse_size(trim(header.substr(0, header.find_first_of(",;"))))};
    } catch (const InputError& error) {
        throw error.at_line(line->number);
    }
    const Size size = record.start.size();
    for (++line; line != lines.end() && parse_move(line->text, size); ++line) {
        record.add_move(*parse_move(line->text, size), line->number);
        if (std::ssize(record.nodes) > Size::most_cells + 1) {
            return record;  // more than any forfeit: replaying them will name the first bad one
        }
    }

    const std::span footer{line, lines.end()};
    const auto is_move = [size](const TextLine& rest) { return parse_move(rest.text, size).has_value(); };
    const bool cut_in_a_move = footer.size() == 1 && line->text.ends_with(',') && is_digit(line->text[0]);
    if (cut_in_a_move || std::ranges::any_of(footer, is_move)) {
        record.fault = InputError("\"{}\" is not a move", excerpt(line->text))
                           .at(Message("move {}", record.nodes.size() + 1))
                           .at_line(line->number);
    } else {
        record.from_tournament = !footer.empty();
    }
    if (record.from_tournament && footer.size() >= 3 && !parse_number<int>(footer[0].text)) {
        record.player_names = {std::string{footer[0].text}, std::string{footer[1].text}};
    }
    if (!footer.empty() && footer.back().text.find(',') != std::string_view::npos) {
        read_tournament(footer.back().text, record);
    }
    return record;
}

std::string write_psq(const Game& game) {
    const Size size = game.size();
    std::string text = fmt::format("Piskvorky {}x{}, 11:11, 0\r\n", size.width, size.height);
    for (const Cell move : main_line_from_an_empty_board(game)) {
        text += fmt::format("{},{},0\r\n", move.x + 1, size.flipped(move).y + 1);
    }
    if (game.player_names != PerSide<std::string>{}) {
        for (const Side side : sides) {
            text += name_line(game.player_names[side], side) + "\r\n";
        }
    }
    Game ended = game;
    ended.go_to_end_of_main_line();
    const bool won = ended.over() && ended.result()->winner;
    return text + fmt::format("-1\r\n{},{}\r\n", won ? 1 + static_cast<int>(*ended.result()->winner) : 0,
                              tournament_name(game.rules()));
}

}  // namespace caro
