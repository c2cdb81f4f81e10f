#include "board/sgf_scanner.hpp"

#include "common/text.hpp"

namespace caro::sgf {

std::size_t find_game(std::string_view text) {
    for (std::size_t mark = text.find(';'); mark != std::string_view::npos; mark = text.find(';', mark + 1)) {
        const std::size_t before = text.substr(0, mark).find_last_not_of(blanks);
        if (before != std::string_view::npos && text[before] == '(') {
            return before;
        }
    }
    return std::string_view::npos;
}

void check_parts(std::size_t count) {
    if (count > most_parts) {
        throw InputError("the game has more than {} parts", most_parts);
    }
}

std::optional<ScannedGame> Scanner::next_game() {
    const std::size_t distance = find_game(text_.substr(position_));
    if (distance == std::string_view::npos) {
        return std::nullopt;
    }
    for (const std::size_t start = position_ + distance; position_ < start;) {
        take();
    }
    ScannedGame game;
    try {
        for (int open = 0; game.tokens.empty() || open > 0;) {
            check_parts(game.tokens.size() + 1);
            const Token& token = game.tokens.emplace_back(next());
            open += static_cast<int>(token.name == "(") - static_cast<int>(token.name == ")");
        }
    } catch (const InputError& error) {
        game.fault = error;
        game.last_line = line_;
    }
    return game;
}

Token Scanner::next() {
    constexpr std::size_t longest_name = 64;  // each of its values holds a copy
    skip_blanks();
    const int line = line_;
    if (const char mark = peek(); mark == '(' || mark == ')' || mark == ';') {
        name_.clear();
        return {std::string(1, take()), {}, line};
    }
    if (peek() != '[') {
        name_.clear();
        while ((is_letter(peek()) || is_digit(peek())) && name_.size() < longest_name) {
            name_ += to_lower(take());
        }
        skip_blanks();
    }
    if (name_.empty() || peek() != '[') {
        throw InputError("unexpected \"{}\"", excerpt(text_.substr(position_)));
    }
    return {name_, take_value(), line};
}

char Scanner::peek() const {
    if (position_ == text_.size()) {
        throw InputError("the file ends before the game does");
    }
    return text_[position_];
}

// Every kind of line end reads as '\n'.
char Scanner::take() {
    const char c = peek();
    position_ += text_.substr(position_).starts_with("\r\n") ? 2 : 1;
    if (c != '\r' && c != '\n') {
        return c;
    }
    ++line_;
    return '\n';
}

void Scanner::skip_blanks() {
    while (blanks.find(peek()) != std::string_view::npos) {
        take();
    }
}

std::string Scanner::take_value() {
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

}  // namespace caro::sgf
