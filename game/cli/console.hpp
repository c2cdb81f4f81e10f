#pragma once

#include <functional>
#include <stop_token>
#include <string>
#include <vector>

#include <nlohmann/json.hpp>

#include "game/text/translation.hpp"

namespace caro::cli {

using Json = nlohmann::ordered_json;

// The terminal: answers go to standard output, everything else to standard error.
class Console {
public:
    // Runs `work`. If its input is bad, says why and makes the exit status 2.
    void attempt(const std::function<void()>& work);
    int exit_status() const { return exit_status_; }

    bool json = false;

private:
    int exit_status_ = 0;
};

std::string to_line(const Json& object);

// `source`, if there is one, says which of several inputs the answer belongs to.
void print_json(Json object, const std::string& source = {});
void print_text(std::string_view text);

// Names and values in two columns, then a blank line. Empty values are left out.
void print_fields(const std::vector<std::pair<std::string, std::string>>& fields);

// Keeps Windows from changing line ends on standard output.
void write_bytes_from_now_on();

// For Windows, whose console starts in an older code page.
void use_utf8_console();

// Windows gives a console of its own to a program that is started by a double click.
void close_unshared_console();

// A line on standard error.
void print_note(std::string_view text);

// A progress bar that redraws itself on standard error, if that is a terminal.
class ProgressLine {
public:
    ProgressLine() = default;
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;
    ~ProgressLine() { clear(); }

    void show(double share, std::string_view text);
    void clear();

private:
    bool shown_ = false;
};

// From this call on, Ctrl-C stops the token rather than the program.
std::stop_token interruption();

}  // namespace caro::cli
