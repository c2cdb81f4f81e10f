#pragma once

#include <memory>
#include <stop_token>
#include <thread>

#include "game/session/mailbox.hpp"

namespace caro {

// Returns early when asked to stop.
void sleep_until(std::chrono::steady_clock::time_point time, const std::stop_token& stop);

// One piece of work at a time on another thread. Whatever it posts is dropped once it has been cancelled or
// replaced, so a late answer never reaches the session. Declare it after the members that its work uses.
class Job {
public:
    using Post = std::function<void(Mailbox::Letter)>;

    // The work returns the letter that applies its result, and may post others on the way.
    using Work = std::function<Mailbox::Letter(const std::stop_token&, const Post&)>;

    explicit Job(Mailbox& mailbox) : mailbox_{mailbox} {}

    void start(Work work);

    // Asks the work to end now. Its result is still delivered.
    void hurry() { thread_.request_stop(); }

    // Ends the work and forgets it.
    void cancel();

    // Until its result has been delivered.
    bool running() const { return request_ != nullptr; }

private:
    struct Request {};

    Mailbox& mailbox_;
    std::shared_ptr<Request> request_;
    std::jthread thread_;
};

}  // namespace caro
