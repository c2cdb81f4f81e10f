#include <algorithm>

#include "board/notation.hpp"
#include "board/sgf.hpp"
#include "board/sgf_scanner.hpp"

namespace caro {
namespace {

using sgf::ScannedGame;
using sgf::Token;

// RE's values for endings that the board does not show: "B+R", "W+Time", "B+F", "0", "Draw".
std::optional<Result> declared_result(std::string_view value) {
    if (value == "0" || value == "draw") {
        return Result{Ending::agreed_draw};
    }
    const std::size_t how = value.size() > 2 && value[1] == '+' ? std::string_view{"rtf"}.find(value[2]) : 3;
    if (how >= 3) {
        return std::nullopt;
    }
    return Result{std::array{Ending::resignation, Ending::time, Ending::forfeit}[how],
                  value[0] == 'b' ? Side::x : Side::o};
}

// SGF's game information, and the private properties of our matches.
bool is_detail(std::string_view name) {
    constexpr std::array<std::string_view, 21> names{"an", "br", "bt", "cp", "dt", "ev", "gc",
                                                     "gn", "on", "ot", "pc", "ro", "so", "tm",
                                                     "us", "wr", "wt", "cf", "cl", "ct", "cu"};
    return std::ranges::find(names, name) != names.end();
}

// RU has no agreed values. Besides ours, Gomocup's numbers and the names of renju's opening rules are known.
std::vector<Variant> variants_named(const std::string& name) {
    if (const std::optional<Variant> variant = variant_from_gomocup(parse_number<int>(name).value_or(-1))) {
        return {*variant};
    }
    for (const std::string_view opening : {"renju", "rif", "soosyrv", "taraguchi", "yamaguchi"}) {
        if (name.starts_with(opening)) {
            return {Variant::renju};
        }
    }
    return {};
}

class Reader {
public:
    explicit Reader(Size size) { record_.start = Board{size}; }

    Record read(const ScannedGame& game) && {
        // SZ may follow the stones that depend on it.
        for (const bool sizing : {true, false}) {
            for (const Token& token : game.tokens) {
                try {
                    if ((token.name == "sz") == sizing) {
                        apply(token);
                    }
                } catch (const InputError& error) {
                    return stopped_by(error, token.line);
                }
            }
        }
        return game.fault ? stopped_by(*game.fault, game.last_line) : std::move(record_);
    }

private:
    Record stopped_by(const InputError& error, int line) {
        record_.fault = (has_moves_ ? error.at(Message("move {}", depth_ + 1)) : error).at_line(line);
        return std::move(record_);
    }

    void apply(const Token& token) {
        const std::string& name = token.name;
        if (name == "(" || name == ")" || name == ";") {
            attach_comment();
        }
        if (name == "(") {
            branch_depths_.push_back(depth_);
        } else if (name == ")") {
            depth_ = branch_depths_.back();
            branch_depths_.pop_back();
        } else if (name == "b" || name == "w") {
            add_move(name == "b" ? Side::x : Side::o, token);
        } else if (name == "c") {
            comment_ += (comment_.empty() ? "" : "\n") + token.value;
        } else if (name == "ab" || name == "aw" || name == "ae") {
            set_up(token);
        } else {
            describe_game(name, trim(token.value));
        }
    }

    void describe_game(const std::string& name, std::string_view value) {
        const std::string lower = to_lower(value);
        if (name == "sz") {
            record_.start = Board{parse_size(value)};
        } else if (name == "pb" || name == "pw") {
            record_.player_names[name == "pb" ? Side::x : Side::o] = value;
        } else if (name == "pl" && !has_moves_) {
            record_.first_to_move = lower == "w" ? Side::o : Side::x;
        } else if (name == "re") {
            record_.declared = declared_result(lower);
        } else if (name == "ru" && find_rules(lower)) {
            record_.state_rules(*find_rules(lower));
        } else if (name == "ru") {
            record_.stated_variants = variants_named(lower);
        } else if (is_detail(name)) {
            const auto capital = [](char c) { return static_cast<char>(c - 'a' + 'A'); };
            record_.details[{capital(name[0]), capital(name[1])}] = value;
        }
    }

    // A comment may come before its node's move, so it waits for the node to end.
    void attach_comment() {
        if (!comment_.empty()) {
            record_.nodes.push_back({.depth = depth_, .comment = std::exchange(comment_, {})});
        }
    }

    void add_move(Side side, const Token& token) {
        const std::string point = to_lower(trim(token.value));
        const Size size = record_.start.size();
        if (point.empty() || (point == "tt" && !size.contains({19, 19}))) {
            return;  // a pass: harmless at the end, and caught as a second move in a row anywhere else
        }
        if (!std::exchange(has_moves_, true)) {
            record_.first_to_move = side;
        }
        record_.nodes.push_back(
            {.depth = depth_, .move = parse_point(point), .side = side, .line = token.line});
        ++depth_;
    }

    // The value is a point, or the two corners of a rectangle: "aa:cc".
    void set_up(const Token& token) {
        if (has_moves_) {
            throw InputError("stones are added or removed in the middle of the game");
        }
        const std::string points = to_lower(trim(token.value));
        if (points.empty()) {
            return;
        }
        const Cell top_left = parse_point(points.substr(0, points.find(':')));
        const Cell bottom_right = parse_point(points.substr(points.find(':') + 1));
        Board& board = record_.start;
        for (int y = bottom_right.y; y <= top_left.y; ++y) {
            for (int x = top_left.x; x <= bottom_right.x; ++x) {
                sgf::check_parts(++cells_set_up_);
                if (board.size().contains({x, y}) && board.at({x, y})) {
                    board.remove({x, y});
                }
                board.require_empty({x, y});
                if (token.name != "ae") {
                    board.place({x, y}, token.name == "ab" ? Side::x : Side::o);
                }
            }
        }
    }

    Cell parse_point(std::string_view point) const {
        if (point.size() != 2 || !is_letter(point[0]) || !is_letter(point[1])) {
            throw InputError("\"{}\" is not a move", excerpt(point));
        }
        return record_.start.size().flipped({point[0] - 'a', point[1] - 'a'});
    }

    Record record_;
    int depth_ = 0;
    std::size_t cells_set_up_ = 0;
    std::vector<int> branch_depths_;
    bool has_moves_ = false;
    std::string comment_;
};

}  // namespace

bool looks_like_sgf(std::string_view text) {
    return sgf::find_game(text) != std::string_view::npos;
}

Record read_sgf(std::string_view text, Size size) {
    const std::optional<ScannedGame> game = sgf::Scanner{text}.next_game();
    if (!game) {
        throw InputError("there is no SGF game in it");
    }
    return Reader{size}.read(*game);
}

void read_each_sgf(std::string_view text, const std::function<void(Record)>& take) {
    sgf::Scanner scanner{text};
    while (const std::optional<ScannedGame> game = scanner.next_game()) {
        Record record = Reader{Size{}}.read(*game);
        const bool sound = !record.fault;
        take(std::move(record));
        if (!sound) {
            return;
        }
    }
}

}  // namespace caro
