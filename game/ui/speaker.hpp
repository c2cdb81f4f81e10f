#pragma once

#include <cstdint>
#include <memory>
#include <span>

namespace caro::ui {

// The audio device, which is open for as long as one of these exists. Windows has its own, which spares its
// build OpenAL and three codecs.
class Speaker {
public:
    static constexpr unsigned samples_per_second = 44'100;

    Speaker();
    ~Speaker();

    // Starts the samples, in place of whatever is playing. False if there is no device.
    bool play(std::span<const std::int16_t> samples);

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace caro::ui
