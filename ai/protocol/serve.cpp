#include "ai/protocol/serve.hpp"

#include <condition_variable>
#include <istream>
#include <mutex>
#include <ostream>
#include <queue>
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

}  // namespace

void serve(std::istream& input, std::ostream& output) {
    CommandQueue queue;
    const std::jthread answering{[&] {
        Brain brain;
        while (const std::optional<Command> command = queue.pop()) {
            if (const std::optional<std::string> reply = brain.answer(command->line, command->stop)) {
                output << *reply << '\n' << std::flush;
            }
        }
    }};

    // A stop reaches the commands that came before it, however far behind the engine is, and no later one.
    std::stop_source stop;
    for (std::string line; std::getline(input, line);) {
        const std::string command = to_lower(trim(line));
        if (command != "end" && command != "yxstop") {
            queue.push(Command{line, stop.get_token()});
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
