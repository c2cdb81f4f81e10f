#include "game/session/job.hpp"

namespace caro {

void sleep_until(std::chrono::steady_clock::time_point time, const std::stop_token& stop) {
    std::mutex mutex;
    std::unique_lock lock{mutex};
    std::condition_variable_any{}.wait_until(lock, stop, time, [] { return false; });
}

void Job::start(Work work) {
    cancel();
    request_ = std::make_shared<Request>();
    const Post post = [&mailbox = mailbox_, request = std::weak_ptr{request_}](Mailbox::Letter letter) {
        mailbox.post([request, letter = std::move(letter)] {
            if (!request.expired()) {
                letter();
            }
        });
    };
    thread_ = std::jthread{[this, post, work = std::move(work)](const std::stop_token& stop) {
        post([this, result = work(stop, post)] {
            request_.reset();
            result();
        });
    }};
}

void Job::cancel() {
    request_.reset();
    thread_ = {};
}

}  // namespace caro
