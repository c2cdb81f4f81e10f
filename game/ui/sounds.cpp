#include "game/ui/sounds.hpp"

#include <cmath>
#include <numbers>
#include <utility>
#include <vector>

#include "game/ui/speaker.hpp"

namespace caro::ui {
namespace {

// Soft notes that ring and fade, one after another.
std::vector<std::int16_t> chime(std::initializer_list<double> pitches, double decay) {
    constexpr unsigned rate = Speaker::samples_per_second;
    constexpr double note_gap = 0.11;
    std::vector<std::int16_t> samples(
        static_cast<std::size_t>(rate * (note_gap * static_cast<double>(pitches.size()) + 6 * decay)));
    for (std::size_t index = 0; index < samples.size(); ++index) {
        double time = static_cast<double>(index) / rate;
        double level = 0;
        for (const auto* pitch = pitches.begin(); pitch != pitches.end() && time > 0;
             ++pitch, time -= note_gap) {
            const double phase = 2 * std::numbers::pi * *pitch * time;
            level += std::min(1.0, time / 0.002) * std::exp(-time / decay) *
                     (std::sin(phase) + 0.25 * std::sin(2 * phase));
        }
        samples[index] = static_cast<std::int16_t>(4'000 * level);
    }
    return samples;
}

std::vector<std::int16_t> samples_of(Sound sound) {
    if (sound == Sound::x_moves || sound == Sound::o_moves) {
        return chime({sound == Sound::x_moves ? 620.0 : 470.0}, 0.02);
    }
    return sound == Sound::victory ? chime({523, 659, 784}, 0.14) : chime({392, 330}, 0.14);
}

}  // namespace

void Sounds::play(Sound sound) {
    const std::scoped_lock lock{mutex_};
    next_ = sound;
    requested_.notify_one();
    if (!thread_.joinable()) {
        thread_ = std::jthread{[this](const std::stop_token& stop) { work(stop); }};
    }
}

void Sounds::work(const std::stop_token& stop) {
    constexpr std::chrono::seconds silence{10};
    std::optional<Speaker> speaker;
    while (!stop.stop_requested()) {
        std::unique_lock lock{mutex_};
        requested_.wait_for(lock, stop, silence, [this] { return next_.has_value(); });
        const std::optional<Sound> sound = std::exchange(next_, std::nullopt);
        lock.unlock();
        if (!sound) {
            speaker.reset();
            continue;
        }
        if (!(speaker ? *speaker : speaker.emplace()).play(samples_of(*sound))) {
            return;  // there is no device, and each new try would fill the terminal with complaints
        }
    }
}

}  // namespace caro::ui
