#include "game/cli/console.hpp"

#include <csignal>
#include <cstdio>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#include <windows.h>
#else
#include <unistd.h>
#endif

#include "game/files/text_file.hpp"

namespace caro::cli {
namespace {

std::stop_source& interrupt_source() {
    static std::stop_source source;
    return source;
}

// Nothing registers a stop_callback on this source, so the request is only an atomic write. The handler
// stays: `timeout` and some terminals send the signal twice, and the answer must still be printed.
void on_interrupt(int /*signal*/) {
    std::signal(SIGINT, on_interrupt);
    interrupt_source().request_stop();
}

}  // namespace

void Console::attempt(const std::function<void()>& work) {
    try {
        work();
    } catch (const InputError& error) {
        print_note(tr(error.message()));
        exit_status_ = 2;
    } catch (const std::bad_alloc&) {
        print_note(tr("there is not enough memory for this"));
        exit_status_ = 2;
    }
}

std::string to_line(const Json& object) {
    return object.dump(-1, ' ', false, Json::error_handler_t::replace);
}

void print_json(Json object, const std::string& source) {
    if (!source.empty()) {
        object["source"] = source;
    }
    print_text(to_line(object));
}

// Not by fmt::print, which would copy a trace of hundreds of megabytes.
void print_text(std::string_view text) {
    if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() || std::puts("") == EOF ||
        std::fflush(stdout) == EOF) {
        throw_write_error("stdout");
    }
}

void print_fields(const std::vector<std::pair<std::string, std::string>>& fields) {
    std::string text;
    for (const auto& [name, value] : fields) {
        if (!value.empty()) {
            text += fmt::format("{:<18} {}\n", name, value);
        }
    }
    print_text(text);
}

void write_bytes_from_now_on() {
#ifdef _WIN32
    _setmode(fileno(stdout), _O_BINARY);
#endif
}

void use_utf8_console() {
#ifdef _WIN32
    SetConsoleOutputCP(CP_UTF8);
#endif
}

void close_unshared_console() {
#ifdef _WIN32
    if (DWORD process = 0; GetConsoleProcessList(&process, 1) == 1) {
        FreeConsole();
    }
#endif
}

void print_note(std::string_view text) {
    fmt::print(stderr, "caro: {}\n", text);
}

void ProgressLine::show(double share, std::string_view text) {
    constexpr int width = 24;
    if (isatty(fileno(stderr)) != 0) {
        fmt::print(stderr, "\r[{:<{}}] {}\x1b[K",
                   std::string(static_cast<std::size_t>(std::clamp(share, 0.0, 1.0) * width), '#'), width,
                   text);
        shown_ = true;
    }
}

void ProgressLine::clear() {
    if (std::exchange(shown_, false)) {
        std::fputs("\r\x1b[K", stderr);
    }
}

std::stop_token interruption() {
    static const std::stop_token token = [] {
        const std::stop_token made = interrupt_source().get_token();
        std::signal(SIGINT, on_interrupt);
        return made;
    }();
    return token;
}

}  // namespace caro::cli
