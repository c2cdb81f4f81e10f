#include "puzzle/problems/grid_file.hpp"

#include <algorithm>

#include "common/message.hpp"

namespace caro::puzzle {
namespace {

constexpr std::string_view header_separators = " \t,;:=";

bool is_keyword(const TextLine& line, std::string_view keyword) {
    return to_lower(line.text.substr(0, line.text.find_first_of(header_separators))) == keyword;
}

bool starts_the_rows(const TextLine& line) {
    return is_keyword(line, "map") && split(line.text, header_separators).size() == 1;
}

int header_number(std::span<const TextLine> header, std::string_view keyword) {
    const auto line =
        std::ranges::find_if(header, [keyword](const TextLine& each) { return is_keyword(each, keyword); });
    if (line == header.end()) {
        throw InputError("the header has no \"{}\" line", keyword);
    }
    const std::optional<int> number = parse_number<int>(split(line->text, header_separators).back());
    if (number < 1 || number > GridMap::largest_side) {
        throw InputError("{} must be from {} to {}", keyword, 1, GridMap::largest_side).at_line(line->number);
    }
    return *number;
}

// As the benchmarks define them: ground and swamp are passable; out of bounds, trees and water are not.
bool is_wall(char terrain) {
    if (std::string_view{".gs"}.find(to_lower(terrain)) != std::string_view::npos) {
        return false;
    }
    if (std::string_view{"@otw#"}.find(to_lower(terrain)) == std::string_view::npos) {
        throw InputError("a map is drawn with . for ground and @ or T for walls");
    }
    return true;
}

int parse_coordinate(std::string_view text) {
    if (const std::optional<int> number = parse_number<int>(text)) {
        return *number;
    }
    throw InputError("\"{}\" is not a whole number", excerpt(text));
}

}  // namespace

bool looks_like_map(std::string_view text) {
    constexpr std::size_t opening = 1024;
    return std::ranges::any_of(filled_lines(text.substr(0, opening)), starts_the_rows);
}

GridMap read_map(std::string_view text) {
    const std::vector<TextLine> lines = filled_lines(text);
    const auto marker = std::ranges::find_if(lines, starts_the_rows);
    if (marker == lines.end()) {
        throw InputError("the header has no \"{}\" line", "map");
    }
    const int height = header_number({lines.begin(), marker}, "height");
    const int width = header_number({lines.begin(), marker}, "width");
    std::vector<bool> walls;
    for (const auto& [number, row] : std::span{marker + 1, lines.end()}) {
        try {
            std::ranges::transform(row, std::back_inserter(walls), is_wall);
            if (std::ssize(row) != width) {
                throw InputError("this row has {} cells, but the width is {}", row.size(), width);
            }
        } catch (const InputError& error) {
            throw error.at_line(number);
        }
    }
    if (const auto rows = lines.end() - marker - 1; rows != height) {
        throw InputError("there are {} rows, but the height is {}", rows, height)
            .at_line(lines.back().number);
    }
    return {width, height, std::move(walls)};
}

std::string write_map(const GridMap& map) {
    std::string text = fmt::format("type octile\nheight {}\nwidth {}\nmap\n", map.height(), map.width());
    map.for_each_spot([&](Spot spot) {
        text += map.is_wall(spot) ? '@' : '.';
        text += spot.x + 1 == map.width() ? "\n" : "";
    });
    return text;
}

std::vector<TextLine> scenario_lines(std::string_view text) {
    std::vector<TextLine> lines = filled_lines(text);
    // "version 1", and any title or heading above the first problem.
    lines.erase(lines.begin(),
                std::ranges::find_if(lines, [](const TextLine& line) { return is_digit(line.text[0]); }));
    if (lines.empty()) {
        throw InputError("there are no problems in it");
    }
    return lines;
}

Scenario read_scenario(const TextLine& line, const GridMap& map) {
    try {
        // The map's name may hold spaces, so the fields are counted from the end.
        const bool has_other_separators = line.text.find_first_of("\t;") != std::string_view::npos;
        const std::vector<std::string_view> all = split(line.text, has_other_separators ? " \t;" : " ,");
        if (all.size() < 9) {
            throw InputError(
                "a problem has nine fields: bucket, map, width, height, start x and y, goal x and y, length");
        }
        const std::span fields = std::span{all}.last(7);
        const auto whole = [&](int field) { return parse_coordinate(fields[field]); };
        if (whole(0) != map.width() || whole(1) != map.height()) {
            throw InputError("this problem is for a {}×{} map, not {}×{}", whole(0), whole(1), map.width(),
                             map.height());
        }
        std::string length{fields[6]};
        std::ranges::replace(length, ',', '.');
        const std::optional<double> optimal = parse_number<double>(length);
        if (!optimal) {
            throw InputError("\"{}\" is not a length", excerpt(length));
        }
        return {map.free_spot(whole(2), whole(3)), map.free_spot(whole(4), whole(5)), *optimal};
    } catch (const InputError& error) {
        throw error.at_line(line.number);
    }
}

Spot parse_spot(std::string_view text, const GridMap& map) {
    const std::vector<std::string_view> fields = split(text, " ,;()");
    if (fields.size() != 2) {
        throw InputError("\"{}\" is not a cell; write X,Y", excerpt(text));
    }
    return map.free_spot(parse_coordinate(fields[0]), parse_coordinate(fields[1]));
}

}  // namespace caro::puzzle
