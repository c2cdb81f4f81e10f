#include "common/message.hpp"

#include <fmt/args.h>

namespace caro {

std::string Message::english() const {
    return translated([](std::string_view pattern) { return pattern; });
}

std::string Message::translated(const Translator& translate) const {
    if (!is_pattern_) {
        return text_;
    }
    fmt::dynamic_format_arg_store<fmt::format_context> store;
    for (const Message& argument : arguments_) {
        store.push_back(argument.translated(translate));
    }
    return fmt::vformat(translate(text_), store);
}

}  // namespace caro
