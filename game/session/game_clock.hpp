#pragma once

#include "common/stopwatch.hpp"
#include "game/files/settings.hpp"

namespace caro {

// Two clocks, of which one at most runs. The time is handed in, so that tests need not wait.
class GameClock {
public:
    using Time = Stopwatch::Clock::time_point;
    using Milliseconds = std::chrono::milliseconds;

    explicit GameClock(const TimeControl& control = {}, PerSide<int> spent_ms = {})
        : control_{control}, spent_ms_{spent_ms} {}

    bool exists() const { return control_.timing != Timing::none; }
    std::optional<Side> running() const { return running_; }
    const PerSide<int>& spent_ms() const { return spent_ms_; }

    Milliseconds left(Side side, Time now) const {
        const Milliseconds so_far =
            running_ == side ? std::chrono::round<Milliseconds>(now - since_) : Milliseconds{};
        return std::max(Milliseconds{allowance_ms() - spent_ms_[side]} - so_far, Milliseconds{});
    }

    // None stops both.
    void run(std::optional<Side> side, Time now) {
        if (running_) {
            spent_ms_[*running_] = allowance_ms() - static_cast<int>(left(*running_, now).count());
        }
        running_ = exists() ? side : std::nullopt;
        since_ = now;
    }

    void finish_move(Side side, Time now) {
        const bool was_running = running_ == side;
        run(std::nullopt, now);
        if (control_.timing == Timing::per_move) {
            spent_ms_[side] = 0;
        } else if (was_running) {
            spent_ms_[side] -= 1000 * control_.increment;
        }
    }

    // After an undo, both sides have time to go on with.
    void grant_grace(Time now) {
        constexpr int grace_ms = 10'000;
        run(std::nullopt, now);
        for (int& spent : spent_ms_.values) {
            spent = control_.timing == Timing::per_move
                        ? 0
                        : std::min(spent, std::max(allowance_ms() - grace_ms, 0));
        }
    }

private:
    int allowance_ms() const {
        return 1000 * (control_.timing == Timing::per_move ? control_.move : control_.game);
    }

    TimeControl control_;
    PerSide<int> spent_ms_;
    std::optional<Side> running_;
    Time since_;
};

}  // namespace caro
