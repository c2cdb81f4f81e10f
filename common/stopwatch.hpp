#pragma once

#include <chrono>

namespace caro {

class Stopwatch {
public:
    using Clock = std::chrono::steady_clock;

    Clock::duration elapsed() const { return Clock::now() - start_; }
    double seconds() const { return std::chrono::duration<double>{elapsed()}.count(); }

private:
    Clock::time_point start_ = Clock::now();
};

}  // namespace caro
