#pragma once

#include <chrono>
#include <condition_variable>
#include <functional>
#include <mutex>
#include <vector>

namespace caro {

// The one queue through which other threads reach the sessions, which are touched by one thread only.
class Mailbox {
public:
    using Letter = std::function<void()>;

    // From any thread.
    void post(Letter letter);

    // Runs what has been posted, waiting up to `patience` for something to come. True if anything did.
    bool deliver(std::chrono::milliseconds patience = {});

private:
    std::mutex mutex_;
    std::condition_variable posted_;
    std::vector<Letter> letters_;
};

}  // namespace caro
