#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>

#include "common/message.hpp"

namespace caro {

// Writes files in order on its own thread, so that a slow disk never holds up a frame. It finishes them all
// before it is destroyed.
class Writer {
public:
    // `failed` is called on the writing thread.
    explicit Writer(std::function<void(const Message&)> failed);

    void write(std::function<void()> save);

    // Blocks until nothing is left to write.
    void flush();

private:
    void work(const std::stop_token& stop);

    std::function<void(const Message&)> failed_;
    std::mutex mutex_;
    std::condition_variable_any changed_;
    std::deque<std::function<void()>> pending_;
    std::jthread thread_;
};

}  // namespace caro
