#pragma once

#include <condition_variable>
#include <cstdint>
#include <mutex>
#include <optional>
#include <thread>

namespace caro::ui {

enum class Sound : std::uint8_t { x_moves, o_moves, victory, defeat };

// Quiet, synthesised sounds, on a thread of their own since opening the audio device can be slow. The device
// is opened for the first sound and closed after a silence, because it keeps a core awake while it is open.
class Sounds {
public:
    void play(Sound sound);

private:
    void work(const std::stop_token& stop);

    std::mutex mutex_;
    std::condition_variable_any requested_;
    std::optional<Sound> next_;
    std::jthread thread_;
};

}  // namespace caro::ui
