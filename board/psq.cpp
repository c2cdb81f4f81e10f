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

// No field gives the rule, but Gomocup's footer names the tournament.
std::vector<Variant> variants_of_tournament(std::string_view footer) {
    const std::string name = to_lower(trim(footer.substr(footer.find(',') + 1)));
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
    }

    const std::span footer{line, lines.end()};
    if (std::ranges::any_of(
            footer, [size](const TextLine& rest) { return parse_move(rest.text, size).has_value(); })) {
        throw InputError("\"{}\" is not a move", excerpt(line->text)).at_line(line->number);
    }
    if (footer.size() >= 3 && !parse_number<int>(footer[0].text)) {
        record.player_names = {std::string{footer[0].text}, std::string{footer[1].text}};
    }
    if (!footer.empty() && footer.back().text.find(',') != std::string_view::npos) {
        record.stated_variants = variants_of_tournament(footer.back().text);
    }
    return record;
}

}  // namespace caro
