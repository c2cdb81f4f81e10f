#include "board/notation.hpp"
#include "board/sgf.hpp"

namespace caro {
namespace {

std::string property(std::string_view name, std::string_view text) {
    if (text.empty()) {
        return {};
    }
    std::string written = fmt::format("{}[", name);
    for (const char c : text) {
        if (c == ']' || c == '\\') {
            written += '\\';
        }
        written += c;
    }
    return written + ']';
}

std::string point(Cell cell, Size size) {
    const Cell from_top = size.flipped(cell);
    return fmt::format("[{:c}{:c}]", 'a' + from_top.x, 'a' + from_top.y);
}

const char* colour(Side side) {
    return side == Side::x ? "B" : "W";
}

std::string result_text(const Game& game) {
    Game::NodeId end = Game::root;
    while (!game.node(end).children.empty()) {
        end = game.node(end).children.front();
    }
    const std::optional<Result>& result = game.node(end).result;
    if (!result) {
        return {};
    }
    if (!result->winner) {
        return "0";
    }
    constexpr std::array marks{"", "", "F", "R", "T", "F"};  // by Ending
    return fmt::format("{}+{}", colour(*result->winner), marks[static_cast<int>(result->ending)]);
}

std::string set_up_text(const Game& game) {
    std::string text;
    for (const Side side : sides) {
        std::string points;
        for (const Cell cell : game.start().cells()) {
            if (game.start().at(cell) == side) {
                points += point(cell, game.size());
            }
        }
        if (!points.empty()) {
            text += fmt::format("A{}{}", colour(side), points);
        }
    }
    return text.empty() && game.first_to_move() == Side::x
               ? text
               : text + property("PL", colour(game.first_to_move()));
}

void write_after(const Game& game, Game::NodeId id, Side to_move, std::string& out) {
    const Game::Node& node = game.node(id);
    out += property("C", node.comment);
    const bool branches = node.children.size() > 1;
    for (const Game::NodeId child : node.children) {
        out += fmt::format("{};{}{}", branches ? "\n(" : "", colour(to_move),
                           point(game.node(child).move, game.size()));
        write_after(game, child, opponent(to_move), out);
        out += branches ? ")" : "";
    }
}

}  // namespace

std::string write_sgf(const Game& game) {
    const auto [width, height] = game.size();
    std::string out =
        fmt::format("(;GM[4]FF[4]CA[UTF-8]AP[Caro:" CARO_VERSION "]SZ[{}]RU[{}]",
                    width == height ? fmt::to_string(width) : fmt::format("{}:{}", width, height),
                    to_string(game.rules()));
    out += property("PB", game.player_names[Side::x]) + property("PW", game.player_names[Side::o]);
    for (const auto& [name, value] : game.details) {
        out += property(name, value);
    }
    out += property("RE", result_text(game)) + set_up_text(game);
    write_after(game, Game::root, game.first_to_move(), out);
    return out + ")\n";
}

}  // namespace caro
