#include "ai/arena/outside_engine.hpp"

#include <thread>

#include "board/notation.hpp"

namespace caro::arena {
namespace {

using namespace std::chrono_literals;
using Clock = Stopwatch::Clock;

constexpr auto time_to_start = 10s;
constexpr auto time_to_stop = 150ms;
constexpr auto time_to_settle = 20ms;
constexpr std::chrono::milliseconds time_without_a_limit = 60s;
constexpr std::size_t memory_for_the_rest = 32 << 20;

std::optional<Cell> parse_point(std::string_view text, Size size) {
    const std::vector<std::string_view> fields = split(text, ", \t");
    if (fields.size() != 2) {
        return std::nullopt;
    }
    const std::optional<int> x = parse_number<int>(fields[0]);
    const std::optional<int> y = parse_number<int>(fields[1]);
    constexpr int far = 9999;
    return x && y ? std::optional{size.flipped({std::clamp(*x, -far, far), std::clamp(*y, -far, far)})}
                  : std::nullopt;
}

std::string point(Cell cell, Size size) {
    return fmt::format("{},{}", cell.x, size.flipped(cell).y);
}

std::string info_for(const Limits& limits) {
    constexpr std::int64_t unlimited = 2'147'483'647;
    const std::int64_t left = limits.clock ? limits.clock->left.count() : unlimited;
    const std::int64_t turn =
        limits.time.value_or(limits.clock ? limits.clock->left : time_without_a_limit).count();
    std::string info =
        fmt::format("INFO timeout_turn {}\r\nINFO timeout_match {}\r\n", turn, limits.clock ? left : 0);
    if (limits.clock) {
        info += fmt::format("INFO time_increment {}\r\n", limits.clock->increment.count());
    }
    if (limits.depth) {
        info += fmt::format("INFO max_depth {}\r\n", *limits.depth);
    }
    if (limits.nodes) {
        info += fmt::format("INFO max_node {}\r\n", *limits.nodes);
    }
    return info + fmt::format("INFO time_left {}\r\n", left);
}

}  // namespace

OutsideEngine::OutsideEngine(std::filesystem::path program, engine::Options options,
                             std::chrono::milliseconds tolerance)
    : program_{std::move(program)}, options_{std::move(options)}, tolerance_{tolerance} {}

OutsideEngine::~OutsideEngine() {
    if (process_) {
        process_->write("END\r\n");
        const Deadline deadline = Clock::now() + time_to_stop;
        while (!process_->ended() && Clock::now() < deadline) {
            process_->read_line(10ms);
        }
    }
}

void OutsideEngine::settle() const {
    std::this_thread::sleep_until(ready_at_);
}

void OutsideEngine::prepare(const Game& game, const std::stop_token& stop) {
    settle();
    told_to_stop_ = false;
    known_.reset();
    if (!process_) {
        process_ = std::make_unique<ChildProcess>(program_);
        process_->write("ABOUT\r\n");  // which it may ignore: any answer comes before the one to START
    }
    // The settings go first too, so that an engine which makes its tables on hearing them does so off the
    // clock.
    const std::optional<int> number = gomocup_number(game.rules());
    const std::string settings =
        fmt::format("INFO max_memory {}\r\nINFO game_type 1\r\nINFO thread_num {}\r\n",
                    options_.table_bytes + memory_for_the_rest, options_.threads) +
        (number ? fmt::format("INFO rule {}\r\n", *number)
                : fmt::format("INFO caro_rule {}\r\n", to_string(game.rules())));
    const auto [width, height] = game.size();
    process_->write(settings + (width == height ? fmt::format("START {}\r\n", width)
                                                : fmt::format("RECTSTART {},{}\r\n", width, height)));
    Deadline deadline = Clock::now() + time_to_start;
    for (std::string line; line != "ok"; line = to_lower(trim(await_line(deadline, stop)))) {
        is_ours_ = is_ours_ || line.starts_with("name=\"caro\"");
        if (line.starts_with("error")) {
            process_.reset();
            throw InputError("it refuses {} on a board of {}", to_string(game.rules()),
                             to_string(game.size()));
        }
    }
    if (!number && !is_ours_) {
        throw InputError("the protocol has no number for the rule {}; try caro5 or caro6",
                         to_string(game.rules()));
    }
    process_->write(settings);
    known_.emplace(game.rules(), game.size());
    ready_at_ = Clock::now() + (is_ours_ ? 0ms : time_to_settle);
}

Thought OutsideEngine::think(const Game& game, const Limits& limits, std::stop_token stop,
                             const Progress& /*progress*/) {
    game.require_ongoing();
    if (!known_ || known_->rules() != game.rules() || known_->size() != game.size()) {
        prepare(game, stop);
    }
    settle();
    const Stopwatch stopwatch;
    told_to_stop_ = false;
    last_remark_.clear();
    const std::chrono::milliseconds left = limits.clock ? limits.clock->left : time_without_a_limit;
    const auto allowed =
        limits.clock ? std::min(limits.time.value_or(left), left) : limits.time.value_or(left);
    process_->write(info_for(limits) + describe(game));
    const Cell move = await_move(game, Clock::now() + allowed + tolerance_, stop);
    known_ = game;
    known_->play(move);
    ready_at_ = Clock::now() + (is_ours_ ? 0ms : time_to_settle);
    if (told_to_stop_) {
        process_.reset();  // its answer to the stop may be still to come
        known_.reset();
    }
    return {.variations = {{.moves = {move}, .scored = false}},
            .seconds = stopwatch.seconds(),
            .remark = last_remark_};
}

// The one new move if the program knows the rest, and otherwise every stone.
std::string OutsideEngine::describe(const Game& game) const {
    if (const std::optional<Cell> last = game.last_move(); last && known_->to_move() != game.to_move()) {
        Board before = game.board();
        before.remove(*last);
        if (before == known_->board()) {
            return fmt::format("TURN {}\r\n", point(*last, game.size()));
        }
    }
    std::vector<Cell> stones = game.start().cells();
    std::erase_if(stones, [&](Cell cell) { return game.start().is_empty(cell); });
    std::ranges::copy(game.moves(), std::back_inserter(stones));
    if (stones.empty() && known_->board().stones() == 0) {
        return "BEGIN\r\n";
    }
    std::string text = "BOARD\r\n";
    for (const Cell cell : stones) {
        text += fmt::format("{},{}\r\n", point(cell, game.size()),
                            game.board().at(cell) == game.to_move() ? 1 : 2);
    }
    return text + "DONE\r\n";
}

Cell OutsideEngine::await_move(const Game& game, Deadline deadline, const std::stop_token& stop) {
    while (true) {
        const std::string line = await_line(deadline, stop);
        const std::string lower = to_lower(trim(line));
        const std::string_view rest =
            trim(std::string_view{line}.substr(std::min(line.find(' '), line.size())));
        if (const std::optional<Cell> move = parse_point(line, game.size())) {
            if (!game.board().is_empty(*move)) {
                fail(Fault::illegal_move, Message("it played {}, which is not an empty cell", excerpt(line)));
            }
            return *move;
        }
        if (lower.starts_with("suggest ")) {
            process_->write(fmt::format("PLAY {}\r\n", rest));
        } else if (lower.starts_with("message ")) {
            last_remark_ = excerpt(rest, 160);
        } else if (lower.starts_with("error") && !told_to_stop_) {
            fail(Fault::illegal_move, Message("it answered \"{}\"", excerpt(line, 80)));
        }
    }
}

std::string OutsideEngine::await_line(Deadline& deadline, const std::stop_token& stop) {
    while (Clock::now() < deadline) {
        if (stop.stop_requested() && !std::exchange(told_to_stop_, true)) {
            process_->write("YXSTOP\r\n");
            deadline = std::min(deadline, Clock::now() + time_to_stop);
        }
        if (std::optional<std::string> line = process_->read_line(10ms)) {
            return *std::move(line);
        }
        if (process_->ended()) {
            fail(Fault::crash, Message("it has crashed"));
        }
    }
    fail(Fault::timeout, Message("it did not answer in time"));
}

void OutsideEngine::fail(Fault fault, Message why) {
    process_.reset();
    known_.reset();
    throw Forfeit{fault, std::move(why)};
}

}  // namespace caro::arena
