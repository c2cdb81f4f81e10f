#include "game/session/mailbox.hpp"

#include <utility>

namespace caro {

void Mailbox::post(Letter letter) {
    const std::scoped_lock lock{mutex_};
    letters_.push_back(std::move(letter));
    posted_.notify_one();
}

bool Mailbox::deliver(std::chrono::milliseconds patience) {
    std::unique_lock lock{mutex_};
    posted_.wait_for(lock, patience, [this] { return !letters_.empty(); });
    const std::vector<Letter> letters = std::exchange(letters_, {});
    lock.unlock();
    for (const Letter& letter : letters) {
        letter();
    }
    return !letters.empty();
}

}  // namespace caro
