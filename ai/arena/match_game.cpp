#include "ai/arena/match_game.hpp"

#include "board/notation.hpp"

namespace caro::arena {
namespace {

template <class Number>
std::vector<Number> numbers_in(std::string_view text, std::string_view separators, std::size_t count) {
    std::vector<Number> numbers;
    for (const std::string_view field : split(text, separators)) {
        if (const std::optional<Number> number = parse_number<Number>(field)) {
            numbers.push_back(*number);
        }
    }
    if (numbers.size() != count) {
        throw InputError("it holds a game that is not from a match");
    }
    return numbers;
}

}  // namespace

Game to_record(const MatchGame& played) {
    Game game = played.game;
    game.details["EV"] = played.conditions;
    game.details["RO"] = fmt::format("{}.{}", played.pair, played.side_of_a == Side::x ? 1 : 2);
    game.details["CF"] = played.fault ? fault_names[*played.fault] : "";
    for (const Side side : sides) {
        const auto [moves, seconds, longest] = played.time[side];
        game.details["CT"] += fmt::format("{}{} {:.0f} {:.0f}", side == Side::x ? "" : ", ", moves,
                                          1000 * seconds, 1000 * longest);
        game.details["CU"] += played.broke_promise[side] ? letter(side) : "";
    }
    return game;
}

MatchGame from_record(Game game) {
    const auto round = numbers_in<std::uint64_t>(game.details["RO"], ".", 2);
    const auto times = numbers_in<std::uint32_t>(game.details["CT"], ", ", 6);
    if (!game.over()) {
        throw InputError("it holds a game that is not from a match");
    }
    MatchGame played{game.details["EV"], round[0], round[1] == 1 ? Side::x : Side::o, game};
    played.fault = game.result()->winner ? fault_names.find(game.details["CF"]) : std::nullopt;
    for (const Side side : sides) {
        const auto own = std::span{times}.subspan(side == Side::x ? 0 : 3);
        played.time[side] = {static_cast<int>(std::min<std::uint32_t>(own[0], Size::most_cells)),
                             own[1] / 1000.0, own[2] / 1000.0};
        played.broke_promise[side] = game.details["CU"].find(letter(side)) != std::string::npos;
    }
    return played;
}

}  // namespace caro::arena
