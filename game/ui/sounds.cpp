#include "game/ui/sounds.hpp"

#include <array>
#include <cmath>
#include <numbers>
#include <utility>
#include <vector>

#include <SFML/Audio.hpp>

namespace caro::ui {
namespace {

// Soft notes that ring and fade, one after another.
sf::SoundBuffer chime(std::initializer_list<double> pitches, double decay) {
    constexpr unsigned rate = 44'100;
    constexpr double note_gap = 0.11;
    std::vector<sf::Int16> samples(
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
        samples[index] = static_cast<sf::Int16>(4'000 * level);
    }
    sf::SoundBuffer buffer;
    buffer.loadFromSamples(samples.data(), samples.size(), 1, rate);
    return buffer;
}

// The audio device is open for as long as one of these exists.
struct Speaker {
    std::array<sf::SoundBuffer, 4> buffers{chime({620}, 0.02), chime({470}, 0.02),
                                           chime({523, 659, 784}, 0.14), chime({392, 330}, 0.14)};
    std::array<sf::Sound, 4> voices{sf::Sound{buffers[0]}, sf::Sound{buffers[1]}, sf::Sound{buffers[2]},
                                    sf::Sound{buffers[3]}};
};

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
        sf::Sound& voice = (speaker ? *speaker : speaker.emplace()).voices[static_cast<int>(*sound)];
        voice.play();
        if (voice.getStatus() != sf::Sound::Playing) {
            return;  // there is no device, and each new try would fill the terminal with complaints
        }
    }
}

}  // namespace caro::ui
