#pragma once

#include <algorithm>
#include <array>

namespace caro {

// A place in a recorded search, which can also move on by itself. The recording may still be growing.
class Playback {
public:
    static constexpr std::array steps_per_second{1, 2, 5, 15, 60, 500, 5'000, 50'000};

    int step() const { return step_; }
    int last_step() const { return last_step_; }
    bool complete() const { return complete_; }
    bool playing() const { return playing_; }
    bool wants_the_end() const { return at_the_end_; }

    void set_length(int last_step, bool complete) {
        last_step_ = last_step;
        complete_ = complete;
        step_ = at_the_end_ ? last_step : std::min(step_, last_step);
    }

    void go_to(int step) {
        step_ = std::clamp(step, 0, last_step_);
        playing_ = false;
        at_the_end_ = false;
    }

    // And stays there as the recording grows.
    void go_to_end() {
        go_to(last_step_);
        at_the_end_ = true;
    }

    void play_or_pause() {
        const bool start = !playing_;
        go_to(start && complete_ && step_ == last_step_ ? 0 : step_);
        playing_ = start;
        owed_ = 1;
    }

    void pass_time(double seconds) {
        if (playing_) {
            owed_ += seconds * steps_per_second[speed];
            const int whole = static_cast<int>(owed_);
            owed_ -= whole;
            step_ = std::min(step_ + whole, last_step_);
            playing_ = step_ < last_step_ || !complete_;
        }
    }

    int speed = 1;  // in steps_per_second

private:
    int step_ = 0;
    int last_step_ = 0;
    bool complete_ = true;
    bool playing_ = false;
    bool at_the_end_ = false;
    double owed_ = 0;
};

}  // namespace caro
