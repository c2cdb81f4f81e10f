#pragma once

#include <algorithm>
#include <array>

namespace caro {

// A place in a recorded search, which can also move on by itself.
class Playback {
public:
    static constexpr std::array steps_per_second{1, 2, 5, 15, 60, 500, 5'000, 50'000};

    int step() const { return step_; }
    int last_step() const { return last_step_; }
    bool playing() const { return playing_; }

    void reset(int last_step) {
        last_step_ = last_step;
        go_to(0);
    }

    void go_to(int step) {
        step_ = std::clamp(step, 0, last_step_);
        playing_ = false;
    }

    void play_or_pause() {
        playing_ = !playing_;
        step_ = playing_ && step_ == last_step_ ? 0 : step_;
        owed_ = 0.5;
    }

    void pass_time(double seconds) {
        if (playing_) {
            owed_ += seconds * steps_per_second[speed];
            const int whole = static_cast<int>(owed_);
            owed_ -= whole;
            step_ = std::min(step_ + whole, last_step_);
            playing_ = step_ < last_step_;
        }
    }

    int speed = 1;  // in steps_per_second

private:
    int step_ = 0;
    int last_step_ = 0;
    bool playing_ = false;
    double owed_ = 0;
};

}  // namespace caro
