#include "game/session/writer.hpp"

namespace caro {

Writer::Writer(std::function<void(const Message&)> failed)
    : failed_{std::move(failed)}, thread_{[this](const std::stop_token& stop) { work(stop); }} {}

void Writer::write(std::function<void()> save) {
    const std::scoped_lock lock{mutex_};
    pending_.push_back(std::move(save));
    changed_.notify_all();
}

void Writer::flush() {
    std::unique_lock lock{mutex_};
    changed_.wait(lock, [this] { return pending_.empty(); });
}

void Writer::work(const std::stop_token& stop) {
    std::unique_lock lock{mutex_};
    while (changed_.wait(lock, stop, [this] { return !pending_.empty(); })) {
        const std::function<void()> save = std::move(pending_.front());
        lock.unlock();
        try {
            save();
        } catch (const InputError& error) {
            failed_(error.message());
        }
        lock.lock();
        pending_.pop_front();
        changed_.notify_all();
    }
}

}  // namespace caro
