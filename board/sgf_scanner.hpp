#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/message.hpp"

// SGF's syntax, with no idea of what a property means.
namespace caro::sgf {

// Of one game: its values, brackets and semicolons, and the cells that its set-up covers.
inline constexpr std::size_t most_parts = 1'000'000;

// One value of a property, or one of the marks "(", ")" and ";".
struct Token {
    std::string name;  // in lower case
    std::string value;
    int line;
};

struct ScannedGame {
    std::vector<Token> tokens;
    std::optional<InputError> fault;
    int last_line = 0;
};

// Where the first game opens: a "(" followed by ";". Anything before it is a title or a mail header.
std::size_t find_game(std::string_view text);

// Throws InputError past most_parts.
void check_parts(std::size_t count);

class Scanner {
public:
    explicit Scanner(std::string_view text) : text_{text} {}

    // None if no game is left.
    std::optional<ScannedGame> next_game();

private:
    Token next();
    char peek() const;
    char take();
    void skip_blanks();
    std::string take_value();

    std::string_view text_;
    std::size_t position_ = 0;
    int line_ = 1;
    std::string name_;
};

}  // namespace caro::sgf
