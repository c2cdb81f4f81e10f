#include "ai/arena/child_process.hpp"

#include <csignal>
#include <deque>
#include <mutex>
#include <utility>

#include <boost/asio/write.hpp>
#include <boost/process.hpp>
#ifdef _WIN32
#include <boost/process/windows.hpp>
#endif

#include "common/message.hpp"

namespace caro::arena {

namespace process = boost::process;

struct ChildProcess::Parts {
    void read_more() {
        output.async_read_some(boost::asio::buffer(piece), [this](const auto& error, std::size_t count) {
            std::ranges::for_each(std::string_view{piece.data(), count}, [this](char c) { take(c); });
            if (error) {
                take('\n');
                closed = true;
            } else {
                read_more();
            }
        });
    }

    void take(char c) {
        constexpr std::size_t longest_line = 4096;
        if (c != '\n' && c != '\r') {
            unfinished.append(unfinished.size() < longest_line ? 1 : 0, c);
        } else if (!unfinished.empty()) {
            lines.push_back(std::exchange(unfinished, {}));
        }
    }

    // Never blocks, so a program that has stopped reading cannot hang us.
    void write_more() {
        sending = std::exchange(unsent, {});
        if (!sending.empty()) {
            boost::asio::async_write(input, boost::asio::buffer(sending),
                                     [this](const auto& /*error*/, std::size_t /*count*/) { write_more(); });
        }
    }

    boost::asio::io_context events;
    process::async_pipe input{events};
    process::async_pipe output{events};
    process::group group;
    process::child child;
    std::array<char, 4096> piece{};
    std::string unfinished;
    std::deque<std::string> lines;
    std::string sending;
    std::string unsent;
    bool closed = false;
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
        parts_ = std::make_unique<Parts>();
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
    parts_->read_more();
}

ChildProcess::~ChildProcess() {
    std::error_code ignored;
    parts_->group.terminate(ignored);
    parts_->child.wait(ignored);
}

void ChildProcess::write(std::string_view text) {
    parts_->unsent += text;
    if (parts_->sending.empty()) {
        parts_->write_more();
    }
}

std::optional<std::string> ChildProcess::read_line(std::chrono::milliseconds patience) {
    const auto deadline = std::chrono::steady_clock::now() + patience;
    while (parts_->lines.empty() && !parts_->closed && parts_->events.run_one_until(deadline) > 0) {
    }
    if (parts_->lines.empty()) {
        return std::nullopt;
    }
    std::string line = std::move(parts_->lines.front());
    parts_->lines.pop_front();
    return line;
}

bool ChildProcess::ended() const {
    return parts_->closed && parts_->lines.empty();
}

}  // namespace caro::arena
