#include "ai/protocol/serve.hpp"

#include <condition_variable>
#include <istream>
#include <mutex>
#include <ostream>
#include <queue>
#include <random>
#include <thread>

#include "ai/protocol/brain.hpp"

namespace caro::protocol {
namespace {

struct Command {
    std::string line;
    std::stop_token stop;
};

// An empty command marks the end.
class CommandQueue {
public:
    void push(std::optional<Command> command) {
        const std::scoped_lock lock{mutex_};
        commands_.push(std::move(command));
        filled_.notify_one();
    }

    std::optional<Command> pop() {
        std::unique_lock lock{mutex_};
        filled_.wait(lock, [this] { return !commands_.empty(); });
        std::optional<Command> command = std::move(commands_.front());
        commands_.pop();
        return command;
    }

private:
    std::mutex mutex_;
    std::condition_variable filled_;
    std::queue<std::optional<Command>> commands_;
};

// A line may end with CR, LF or both. Of a very long one, only the start is kept.
std::optional<std::string> read_line(std::istream& input) {
    constexpr std::size_t longest = 1024;
    std::string line;
    for (char c = 0; input.get(c);) {
        if (c == '\n' || c == '\r') {
            return line;
        }
        line.append(line.size() < longest ? 1 : 0, c);
    }
    return line.empty() ? std::nullopt : std::optional{line};
}

}  // namespace

void serve(std::istream& input, std::ostream& output) {
    CommandQueue queue;
    const std::jthread answering{[&] {
        const auto say = [&](const std::string& lines) { output << lines << '\n' << std::flush; };
        Brain brain{std::random_device{}(), say};
        while (const std::optional<Command> command = queue.pop()) {
            if (const Brain::Reply reply = brain.answer(command->line, command->stop)) {
                say(*reply);
            }
        }
    }};

    // A stop reaches the commands that came before it, however far behind the engine is, and no later one.
    std::stop_source stop;
    while (const std::optional<std::string> line = read_line(input)) {
        const std::string command = to_lower(trim(*line));
        if (command != "end" && command != "yxstop") {
            queue.push(Command{*line, stop.get_token()});
            continue;
        }
        std::exchange(stop, {}).request_stop();
        if (command == "end") {
            break;
        }
    }
    queue.push(std::nullopt);
}

}  // namespace caro::protocol
