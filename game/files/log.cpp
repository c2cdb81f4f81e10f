#include "game/files/log.hpp"

#include <spdlog/logger.h>
#include <spdlog/sinks/rotating_file_sink.h>

#include "board/notation.hpp"

namespace caro {
namespace {

spdlog::logger& logger() {
    static spdlog::logger instance{"caro"};
    return instance;
}

}  // namespace

void open_log(const Folders& folders) {
    constexpr std::size_t bytes_per_file = 1 << 20;
    constexpr std::size_t older_files = 3;
    try {
        logger().sinks() = {std::make_shared<spdlog::sinks::rotating_file_sink_mt>(
            (folders.state / "caro.log").string(), bytes_per_file, older_files)};
        logger().flush_on(spdlog::level::info);
    } catch (const spdlog::spdlog_ex&) {
        logger().sinks().clear();
    }
}

void log_move(const PlayerChoice& player, const Thought& thought) {
    logger().info("move={} algorithm={} depth={} nodes={} time={:.3f}s score={}", to_string(thought.move()),
                  excerpt(player.name(), 100), thought.depth, thought.nodes, thought.seconds,
                  thought.best().score);
}

void log_problem(const Message& problem) {
    logger().warn("{:?}", problem.english());  // escaped, so a file's name cannot forge a line
}

}  // namespace caro
