#include "ai/arena/child_process.hpp"

#include <condition_variable>
#include <csignal>
#include <deque>
#include <mutex>
#include <thread>
#include <utility>

#include <boost/process.hpp>
#ifdef _WIN32
#include <boost/process/windows.hpp>
#endif

#include "common/message.hpp"

namespace caro::arena {

namespace process = boost::process;

// A thread waits at each pipe, so a program that has stopped reading or writing cannot hang us. Asynchronous
// pipes would need none, but on Windows the program's end is then asynchronous too, which its C library
// cannot handle.
struct ChildProcess::Parts {
    void keep_reading() {
        constexpr std::size_t longest_line = 4096;
        constexpr std::size_t most_waiting = 1024;
        std::string line;
        for (char c = 0; output.get(c) || !line.empty();) {
            if (output && c != '\n' && c != '\r') {
                line.append(line.size() < longest_line ? 1 : 0, c);
            } else if (!line.empty()) {
                std::unique_lock lock{mutex};
                changed.wait(lock, [this] { return lines.size() < most_waiting || abandoned; });
                if (abandoned) {
                    return;
                }
                lines.push_back(std::exchange(line, {}));
                changed.notify_all();
            }
        }
        const std::scoped_lock lock{mutex};
        closed = true;
        changed.notify_all();
    }

    void keep_writing() try {
        while (true) {
            std::unique_lock lock{mutex};
            changed.wait(lock, [this] { return !unsent.empty() || abandoned; });
            if (abandoned) {
                return;
            }
            const std::string text = std::exchange(unsent, {});
            lock.unlock();
            for (std::string_view rest = text; !rest.empty();) {
                rest.remove_prefix(input.write(rest.data(), static_cast<int>(rest.size())));
            }
        }
    } catch (const std::system_error&) {
        return;  // the program has ended, as its output will show
    }

    process::pipe input;
    process::ipstream output;
    process::group group;
    process::child child;

    std::mutex mutex;
    std::condition_variable changed;
    std::deque<std::string> lines;
    std::string unsent;
    bool closed = false;
    bool abandoned = false;
};

ChildProcess::ChildProcess(const std::filesystem::path& program) {
    // One at a time, or a program would inherit the pipes of another and hide its end.
    static std::mutex launching;
    const std::scoped_lock lock{launching};
#ifdef SIGPIPE
    std::signal(SIGPIPE, SIG_IGN);
#endif
    try {
        const std::filesystem::path full = std::filesystem::absolute(program);
        parts_ = std::make_shared<Parts>();
        parts_->child = process::child{boost::filesystem::path{full.native()},
                                       process::start_dir(full.parent_path().native()),
                                       (process::std_in < parts_->input),
                                       (process::std_out > parts_->output),
                                       (process::std_err > process::null),
#ifdef _WIN32
                                       process::windows::create_no_window,
#endif
                                       parts_->group};
    } catch (const std::system_error& error) {
        throw InputError("it cannot be started ({})", error.code().message());
    }
    // Never joined: something that the program started may outlive it, and hold a pipe open.
    std::thread{&Parts::keep_reading, parts_}.detach();
    std::thread{&Parts::keep_writing, parts_}.detach();
}

ChildProcess::~ChildProcess() {
    std::error_code ignored;
    parts_->group.terminate(ignored);
    parts_->child.wait(ignored);
    const std::scoped_lock lock{parts_->mutex};
    parts_->abandoned = true;
    parts_->changed.notify_all();
}

void ChildProcess::write(std::string_view text) {
    const std::scoped_lock lock{parts_->mutex};
    parts_->unsent += text;
    parts_->changed.notify_all();
}

std::optional<std::string> ChildProcess::read_line(std::chrono::milliseconds patience) {
    std::unique_lock lock{parts_->mutex};
    parts_->changed.wait_for(lock, patience, [this] { return !parts_->lines.empty() || parts_->closed; });
    if (parts_->lines.empty()) {
        return std::nullopt;
    }
    std::string line = std::move(parts_->lines.front());
    parts_->lines.pop_front();
    parts_->changed.notify_all();
    return line;
}

bool ChildProcess::ended() const {
    const std::scoped_lock lock{parts_->mutex};
    return parts_->closed && parts_->lines.empty();
}

}  // namespace caro::arena
