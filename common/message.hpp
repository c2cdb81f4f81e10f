#pragma once

#include <functional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <fmt/format.h>

namespace caro {

// Marks English text for the translation catalogue where it is stored rather than shown.
constexpr const char* translatable(const char* english) {
    return english;
}

// A sentence for a person, kept as its English pattern and its arguments so that the front end can say it
// in any language. An argument may itself be a Message; any other argument is never translated.
class Message {
public:
    using Translator = std::function<std::string_view(std::string_view)>;

    Message() = default;

    template <class... Arguments>
    explicit Message(const char* pattern, const Arguments&... arguments)
        : text_{pattern}, is_pattern_{true}, arguments_{as_argument(arguments)...} {}

    bool empty() const { return text_.empty(); }
    std::string english() const;
    std::string translated(const Translator& translate) const;

private:
    static Message as_argument(const Message& message) { return message; }

    template <class Value>
    static Message as_argument(const Value& value) {
        Message literal;
        literal.text_ = fmt::to_string(value);
        return literal;
    }

    std::string text_;
    bool is_pattern_ = false;
    std::vector<Message> arguments_;
};

// Something a user supplied cannot be used. The message names the place and the cause.
class InputError : public std::runtime_error {
public:
    explicit InputError(Message message)
        : std::runtime_error{message.english()}, message_{std::move(message)} {}

    template <class... Arguments>
    explicit InputError(const char* pattern, const Arguments&... arguments)
        : InputError{Message{pattern, arguments...}} {}

    const Message& message() const { return message_; }

    // The same error, prefixed with where it arose: a file, a line, a move.
    template <class Place>
    InputError at(const Place& place) const {
        return InputError{"{}: {}", place, message_};
    }
    InputError at_line(int line) const { return at(Message("line {}", line)); }

private:
    Message message_;
};

// Runs `work`, and prefixes any InputError from it with `place`.
auto within(const auto& place, const auto& work) {
    try {
        return work();
    } catch (const InputError& error) {
        throw error.at(place);
    }
}

}  // namespace caro
