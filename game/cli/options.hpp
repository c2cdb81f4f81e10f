#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "common/names.hpp"

namespace CLI {  // NOLINT(readability-identifier-naming)
class App;
}

namespace caro::cli {

// The options of one command. CLI11 takes many seconds to compile, so it stays behind this one class, which
// also words the errors of values as the rest of the program does.
class Options {
public:
    using Setter = std::function<void(const std::string&)>;

    Options(const std::string& name, const std::string& description);

    // `action` runs once all the options have been read.
    Options command(const std::string& name, const std::string& description,
                    std::function<void()> action = {});

    void flag(const std::string& name, bool& value, const std::string& help);
    void text(const std::string& name, const std::string& kind, Setter set, const std::string& help);
    // Takes any number of words, so that a list needs no quotes. A name without dashes is positional.
    void list(const std::string& name, const std::string& kind, Setter add, const std::string& help);

    // `value` is an integer, or anything that can be assigned one of type `Number`.
    template <class Number>
    void number(const std::string& name, auto& value, Number least, Number most, const std::string& help) {
        text(
            name, "N",
            [&value, least, most](const std::string& given) { value = number_between(given, least, most); },
            help);
    }

    template <class Enum, std::size_t Count>
    void choice(const std::string& name, auto& value, const Names<Enum, Count>& names,
                const std::string& help) {
        text(
            name, "NAME", [&value, names](const std::string& given) { value = names.parse(given); },
            help + ": " + names.listed());
    }

    // Names between commas, or "all".
    template <class Enum, std::size_t Count>
    void choices(const std::string& name, std::vector<Enum>& values, const Names<Enum, Count>& names,
                 const std::string& help) {
        const auto add = [&values, names](const std::string& given) {
            const std::string words = to_lower(given) == "all" ? names.listed() : given;
            for (const std::string_view word : split(words, ", ")) {
                values.push_back(names.parse(word));
            }
        };
        text(name, "A,B", add, help + ": " + names.listed());
    }

    void milliseconds(const std::string& name, std::optional<std::chrono::milliseconds>& value,
                      const std::string& help);

    // Both throw InputError. The first is false if it printed the help or the version instead.
    bool parse(int argc, const char* const* argv);
    void parse(std::string_view line);

    bool chose_a_command() const;

    template <class Number>
    static Number number_between(std::string_view text, Number least, Number most) {
        const std::optional<Number> number = parse_number<Number>(trim(text));
        if (!number || *number < least || *number > most) {
            throw InputError("\"{}\" is not a number from {} to {}", excerpt(text), least, most);
        }
        return *number;
    }

private:
    explicit Options(std::shared_ptr<CLI::App> app) : app_{std::move(app)} {}

    std::shared_ptr<CLI::App> app_;
};

}  // namespace caro::cli
