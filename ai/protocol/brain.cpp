#include "ai/protocol/brain.hpp"

#include <algorithm>

#include "board/notation.hpp"
#include "common/parallel.hpp"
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

std::string progress_lines(const Thought& thought) {
    std::vector<std::string> lines;
    lines.reserve(thought.variations.size());
    for (const Variation& variation : thought.variations) {
        lines.push_back(fmt::format("MESSAGE depth {} score {} nodes {} pv {}", thought.depth,
                                    variation.score, thought.nodes, to_string(variation.moves)));
    }
    return fmt::format("{}", fmt::join(lines, "\n"));
}

}  // namespace

Brain::Reply Brain::answer(std::string_view line, std::stop_token stop) {
    stop_ = std::move(stop);
    const auto [command, rest] = split_command(trim(line));
    if (command.empty() || (skipping_list_ && (is_digit(command[0]) || command == "done"))) {
        return std::nullopt;
    }
    skipping_list_ = false;
    try {
        if (command == "info") {
            note_info(rest);
        } else if (!list_) {
            return command.starts_with("yx") ? run_yixin(command, rest) : run(command, rest);
        } else if (command == "done") {
            return finish(*std::exchange(list_, std::nullopt));
        } else if (list_->lines.size() <= Size::most_cells) {
            list_->lines.emplace_back(
                line);  // a faulty one is reported at DONE, when the manager is listening
        }
        return std::nullopt;
    } catch (const InputError& error) {
        return fmt::format("ERROR {}", error.what());
    }
}

Brain::Reply Brain::run(const std::string& command, std::string_view rest) {
    if (command == "start" || command == "rectstart") {
        const Size given = parse_size(rest);
        // Yixin-Board's "start w h" goes with points written as row and column.
        return start(command == "start" && split(rest).size() == 2 ? Size{given.height, given.width} : given);
    }
    if (command == "restart") {
        return start(size());
    }
    if (command == "begin") {
        return move_after(stones_);
    }
    if (command == "turn") {
        Stones stones = stones_;
        stones.push_back({parse_point(rest), false});
        return move_after(std::move(stones));
    }
    if (command == "board" || command == "swap2board") {
        list_ = {command};
        return std::nullopt;
    }
    if (command == "takeback") {
        return take_back(rest);
    }
    if (command == "play") {
        return play_as_told(rest);
    }
    if (command == "about") {
        return R"(name="Caro", version=")" CARO_VERSION R"(", author="The Caro authors", country="Vietnam")";
    }
    return fmt::format("UNKNOWN {}", excerpt(command));
}

Brain::Reply Brain::run_yixin(const std::string& command, std::string_view rest) {
    if (command == "yxboard") {
        list_ = {command};
        return std::nullopt;
    }
    if (command == "yxhashclear") {
        engine_.clear();
        return std::nullopt;
    }
    if (command == "yxshowforbid") {
        return forbidden_points();
    }
    if (command == "yxshowinfo") {
        // The size is a power of two, in kibibytes.
        return fmt::format("MESSAGE INFO MAX_THREAD_NUM {}\nMESSAGE INFO MAX_HASH_SIZE {}", core_count(),
                           std::bit_width(std::uint64_t{MatchSettings::largest_table} >> 11));
    }
    if (command == "yxnbest") {
        return move_after(stones_, std::max(parse_numbers(rest, 1)[0], 1));
    }
    if (command.starts_with("yxswap2step")) {
        stones_.resize(command == "yxswap2step1" ? 0 : stones_.size());
        return yixin_swap2();
    }
    skipping_list_ = true;
    return fmt::format("UNKNOWN {}", excerpt(command));
}

Brain::Reply Brain::finish(const List& list) {
    Stones stones;
    if (list.command == "swap2board") {
        for (const std::string& line : list.lines) {
            stones.push_back({parse_point(line), stones.size() % 2 == 1});
        }
        const swap2::Decision decision = decide_swap2(std::move(stones));
        std::string reply = decision.stones.empty() ? "SWAP" : "";
        for (const Cell cell : decision.stones) {
            reply += (reply.empty() ? "" : " ") + point(cell);
        }
        return reply;
    }
    for (const std::string& line : list.lines) {
        const std::vector<int> fields = parse_numbers(line, 3);
        if (fields[2] != 1 && fields[2] != 2) {
            throw InputError("a stone is 1 (own) or 2 (the opponent's), not {}", fields[2]);
        }
        stones.push_back({size().flipped({fields[0], fields[1]}), fields[2] == 1});
    }
    if (list.command == "board") {
        return move_after(std::move(stones));
    }
    game_of(stones);
    stones_ = std::move(stones);
    moved_last_ = false;
    return std::nullopt;
}

void Brain::note_info(std::string_view text) {
    try {
        const auto [key, value] = split_command(text);
        settings_.set(key, value);
    } catch (const InputError& error) {
        complaint_ = error;
    }
}

std::string Brain::start(Size size) {
    size_ = size;
    stones_.clear();
    settings_.restart_clock();
    game_seed_ = random_.next();
    // Yixin-Board starts anew before each move, so only a search that should repeat exactly loses its table.
    if (settings_.repeatable()) {
        engine_.clear();
    }
    return "OK";
}

std::string Brain::take_back(std::string_view point) {
    const Cell cell = parse_point(point);
    if (std::erase_if(stones_, [cell](const Stone& stone) { return stone.cell == cell; }) == 0) {
        throw InputError("there is no stone on {}", to_string(cell));
    }
    moved_last_ = !moved_last_;
    return "OK";
}

std::string Brain::play_as_told(std::string_view point) {
    const Cell cell = parse_point(point);
    game_of(stones_).play(cell);
    stones_.push_back({cell, true});
    moved_last_ = true;
    return this->point(cell);
}

std::string Brain::move_after(Stones stones, int lines) {
    const Stopwatch stopwatch;
    const Game game = ready_to_think(stones, lines);
    const Cell move = engine_
                          .think(game, settings_.limits(), stop_,
                                 [&](const Thought& so_far) {
                                     if (settings_.shows_detail()) {
                                         say_(progress_lines(so_far));
                                     }
                                 })
                          .move();
    stones_ = std::move(stones);
    stones_.push_back({move, true});
    moved_last_ = true;
    settings_.spend(std::chrono::ceil<std::chrono::milliseconds>(stopwatch.elapsed()));
    return point(move);
}

// Leaves the stones as they stand after the decision, in case play goes on with TURN.
swap2::Decision Brain::decide_swap2(Stones stones) {
    const Stopwatch stopwatch;
    swap2::Decision decision =
        swap2::decide(ready_to_think(stones, 1), engine_, settings_.limits(), random_, stop_);
    for (const Cell cell : decision.stones) {
        stones.push_back({cell, stones.size() % 2 == 1});
    }
    for (Stone& stone : stones) {
        stone.own = stone.own == (decision.side == Side::o);
    }
    stones_ = std::move(stones);
    settings_.spend(std::chrono::ceil<std::chrono::milliseconds>(stopwatch.elapsed()));
    return decision;
}

std::string Brain::yixin_swap2() {
    const std::size_t before = stones_.size();
    const swap2::Decision decision = decide_swap2(stones_);
    if (decision.side) {
        return fmt::format("MESSAGE SWAP2 SWAP{} {}", before == swap2::first_offer ? 1 : 2,
                           decision.side == Side::x ? "YES" : "NO");
    }
    std::string reply;
    for (std::size_t index = before; index < stones_.size(); ++index) {
        reply += fmt::format("{}MESSAGE SWAP2 MOVE{} {}", reply.empty() ? "" : "\n", index + 1,
                             point(stones_[index].cell, ' '));
    }
    return reply;
}

std::string Brain::forbidden_points() const {
    // If it is not our turn, the stones are read as the opponent would see them.
    Stones stones = stones_;
    for (Stone& stone : stones) {
        stone.own = stone.own != moved_last_;
    }
    std::string points;
    for (const Cell cell : Game{settings_.rules(), game_of(stones).board(), Side::x}.forbidden_cells()) {
        points += fmt::format("{:02}{:02}", cell.x, size().flipped(cell).y);
    }
    return fmt::format("FORBID {}.", points);
}

Game Brain::ready_to_think(const Stones& stones, int lines) {
    if (const std::optional<InputError> complaint = std::exchange(complaint_, std::nullopt)) {
        throw InputError{complaint->message()};
    }
    engine::Options options = settings_.engine_options(game_seed_);
    options.lines = lines;
    engine_.configure(options);
    return game_of(stones);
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

std::string Brain::point(Cell cell, char separator) const {
    return fmt::format("{}{}{}", cell.x, separator, size().flipped(cell).y);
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
