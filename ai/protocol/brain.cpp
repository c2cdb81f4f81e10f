#include "ai/protocol/brain.hpp"

#include <algorithm>

#include "board/notation.hpp"
#include "common/stopwatch.hpp"

namespace caro::protocol {
namespace {

// The first word in lower case, and the rest.
std::pair<std::string, std::string_view> split_command(std::string_view line) {
    const std::size_t end = std::min(line.find_first_of(blanks), line.size());
    return {to_lower(line.substr(0, end)), trim(line.substr(end))};
}

std::vector<int> parse_numbers(std::string_view text, std::size_t count) {
    const std::vector<std::string_view> fields = split(text, ", \t");
    std::vector<int> numbers;
    for (const std::string_view field : fields) {
        if (const std::optional<std::int16_t> number = parse_number<std::int16_t>(field)) {
            numbers.push_back(*number);
        }
    }
    if (fields.size() != count || numbers.size() != count) {
        throw InputError("expected {} numbers, not \"{}\"", count, excerpt(text));
    }
    return numbers;
}

}  // namespace

std::optional<std::string> Brain::answer(std::string_view line, const std::stop_token& stop) {
    line = trim(line);
    if (line.empty()) {
        return std::nullopt;
    }
    try {
        const auto [command, rest] = split_command(line);
        return board_lines_ && command != "info" ? continue_board(line, stop) : run(command, rest, stop);
    } catch (const InputError& error) {
        return fmt::format("ERROR {}", error.what());
    }
}

std::optional<std::string> Brain::run(const std::string& command, std::string_view rest,
                                      const std::stop_token& stop) {
    if (command == "info") {
        try {
            const auto [key, value] = split_command(rest);
            settings_.set(key, value);
        } catch (const InputError& error) {
            complaint_ = error;
        }
        return std::nullopt;
    }
    if (command == "start" || command == "rectstart") {
        return start(parse_size(rest));
    }
    if (command == "restart") {
        return start(size());
    }
    if (command == "begin") {
        return move_after(stones_, stop);
    }
    if (command == "turn") {
        Stones stones = stones_;
        stones.push_back({parse_point(rest), false});
        return move_after(std::move(stones), stop);
    }
    if (command == "board") {
        board_lines_.emplace();
        return std::nullopt;
    }
    if (command == "takeback") {
        return take_back(rest);
    }
    if (command == "about") {
        return R"(name="Caro", version=")" CARO_VERSION R"(", author="The Caro authors", country="Vietnam")";
    }
    return fmt::format("UNKNOWN {}", excerpt(command));
}

// A faulty line is reported only at DONE, when the manager is listening.
std::optional<std::string> Brain::continue_board(std::string_view line, const std::stop_token& stop) {
    if (to_lower(line) != "done") {
        if (board_lines_->size() <= Size::most_cells) {
            board_lines_->emplace_back(line);
        }
        return std::nullopt;
    }
    const std::vector<std::string> lines = *std::exchange(board_lines_, std::nullopt);
    Stones stones;
    for (const std::string& stone : lines) {
        const std::vector<int> fields = parse_numbers(stone, 3);
        if (fields[2] != 1 && fields[2] != 2) {
            throw InputError("a stone is 1 (own) or 2 (the opponent's), not {}", fields[2]);
        }
        stones.push_back({size().flipped({fields[0], fields[1]}), fields[2] == 1});
    }
    return move_after(std::move(stones), stop);
}

std::string Brain::start(Size size) {
    size_ = size;
    stones_.clear();
    settings_.restart_clock();
    engine_.forget();
    return "OK";
}

std::string Brain::take_back(std::string_view point) {
    const Cell cell = parse_point(point);
    if (std::erase_if(stones_, [cell](const Stone& stone) { return stone.cell == cell; }) == 0) {
        throw InputError("there is no stone on {}", to_string(cell));
    }
    return "OK";
}

std::string Brain::move_after(Stones stones, const std::stop_token& stop) {
    const Stopwatch stopwatch;
    if (const std::optional<InputError> complaint = std::exchange(complaint_, std::nullopt)) {
        throw InputError{complaint->message()};
    }
    const Game game = game_of(stones);
    engine_.configure(settings_.engine_options());
    const Cell move = engine_.think(game, settings_.limits(game.board()), stop, {}).move();
    stones_ = std::move(stones);
    stones_.push_back({move, true});
    settings_.spend(std::chrono::ceil<std::chrono::milliseconds>(stopwatch.elapsed()));
    const Cell point = size().flipped(move);
    return fmt::format("{},{}", point.x, point.y);
}

Size Brain::size() const {
    if (!size_) {
        throw InputError("no game has been started");
    }
    return *size_;
}

Cell Brain::parse_point(std::string_view text) const {
    const std::vector<int> fields = parse_numbers(text, 2);
    return size().flipped({fields[0], fields[1]});
}

// It is our turn, so we are X unless the opponent has more stones.
Game Brain::game_of(const Stones& stones) const {
    const Side own =
        2 * std::ranges::count(stones, true, &Stone::own) < std::ssize(stones) ? Side::o : Side::x;
    Board board{size()};
    for (const Stone& stone : stones) {
        board.require_empty(stone.cell);
        board.place(stone.cell, stone.own ? own : opponent(own));
    }
    return {settings_.rules(), board, own};
}

}  // namespace caro::protocol
