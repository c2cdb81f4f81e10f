#include <algorithm>

#include "board/notation.hpp"
#include "board/sgf.hpp"

namespace caro {
namespace {

// Where the first game opens: a "(" followed by ";". Anything before it is a title or a mail header.
std::size_t find_game(std::string_view text) {
    for (std::size_t open = text.find('('); open != std::string_view::npos; open = text.find('(', open + 1)) {
        if (trim(text.substr(open + 1, 256)).starts_with(';')) {
            return open;
        }
    }
    return std::string_view::npos;
}

// One value of a property, or one of the marks "(", ")" and ";".
struct Token {
    std::string name;  // in lower case
    std::string value;
    int line;
};

class Scanner {
public:
    Scanner(std::string_view text, std::size_t start) : text_{text} {
        while (position_ < start) {
            take();
        }
    }

    Token next() {
        skip_blanks();
        const int line = line_;
        if (const char mark = peek(); mark == '(' || mark == ')' || mark == ';') {
            name_.clear();
            return {std::string(1, take()), {}, line};
        }
        if (peek() != '[') {
            name_.clear();
            while (is_letter(peek()) || is_digit(peek())) {
                name_ += to_lower(take());
            }
            skip_blanks();
        }
        if (name_.empty() || peek() != '[') {
            throw InputError("unexpected \"{}\"", excerpt(text_.substr(position_))).at_line(line_);
        }
        return {name_, take_value(), line};
    }

private:
    char peek() const {
        if (position_ == text_.size()) {
            throw InputError("the file ends before the game does").at_line(line_);
        }
        return text_[position_];
    }

    // Every kind of line end reads as '\n'.
    char take() {
        const char c = peek();
        position_ += text_.substr(position_).starts_with("\r\n") ? 2 : 1;
        if (c != '\r' && c != '\n') {
            return c;
        }
        ++line_;
        return '\n';
    }

    void skip_blanks() {
        while (blanks.find(peek()) != std::string_view::npos) {
            take();
        }
    }

    std::string take_value() {
        std::string value;
        take();
        for (char c = take(); c != ']'; c = take()) {
            if (c != '\\') {
                value += c;
            } else if (const char escaped = take(); escaped != '\n') {
                value += escaped;
            }
        }
        return value;
    }

    std::string_view text_;
    std::size_t position_ = 0;
    int line_ = 1;
    std::string name_;
};

std::vector<Token> scan_first_game(std::string_view text) {
    const std::size_t start = find_game(text);
    if (start == std::string_view::npos) {
        throw InputError("there is no SGF game in it");
    }
    Scanner scanner{text, start};
    std::vector<Token> tokens;
    for (int open = 0; tokens.empty() || open > 0;) {
        const Token& token = tokens.emplace_back(scanner.next());
        open += static_cast<int>(token.name == "(") - static_cast<int>(token.name == ")");
    }
    return tokens;
}

// RU has no agreed values: ours, Gomocup's numbers and the names of renju's opening rules are known.
std::vector<Variant> variants_named(const std::string& name) {
    if (const std::optional<Variant> variant = variant_names.find(name)) {
        return {*variant};
    }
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

    Record read(const std::vector<Token>& tokens) && {
        // SZ may follow the stones that depend on it.
        for (const bool sizing : {true, false}) {
            for (const Token& token : tokens) {
                try {
                    if ((token.name == "sz") == sizing) {
                        apply(token);
                    }
                } catch (const InputError& error) {
                    throw error.at_line(token.line);
                }
            }
        }
        return std::move(record_);
    }

private:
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
        std::string lower = to_lower(value);
        if (name == "sz") {
            record_.start = Board{parse_size(value)};
        } else if (name == "pb" || name == "pw") {
            record_.player_names[name == "pb" ? Side::x : Side::o] = value;
        } else if (name == "pl" && !has_moves_) {
            record_.first_to_move = lower == "w" ? Side::o : Side::x;
        } else if (name == "re" && lower.size() > 2 && lower.substr(1, 2) == "+r") {
            record_.resigned = lower[0] == 'b' ? Side::o : Side::x;
        } else if (name == "ru") {
            record_.edge_blocks = lower.ends_with(sgf_edge_blocks);
            lower.resize(lower.size() - (record_.edge_blocks ? sgf_edge_blocks.size() : 0));
            record_.stated_variants = variants_named(lower);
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
            {.depth = depth_++, .move = parse_point(point), .side = side, .line = token.line});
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
    std::vector<int> branch_depths_;
    bool has_moves_ = false;
    std::string comment_;
};

}  // namespace

bool looks_like_sgf(std::string_view text) {
    return find_game(text) != std::string_view::npos;
}

Record read_sgf(std::string_view text, Size size) {
    return Reader{size}.read(scan_first_game(text));
}

}  // namespace caro
