#include <SFML/Audio.hpp>

#include "game/ui/speaker.hpp"

namespace caro::ui {

struct Speaker::Parts {
    sf::SoundBuffer buffer;
    sf::Sound voice;
};

Speaker::Speaker() : parts_{std::make_unique<Parts>()} {}

Speaker::~Speaker() = default;

bool Speaker::play(std::span<const std::int16_t> samples) {
    parts_->voice.resetBuffer();
    parts_->buffer.loadFromSamples(samples.data(), samples.size(), 1, samples_per_second);
    parts_->voice.setBuffer(parts_->buffer);
    parts_->voice.play();
    return parts_->voice.getStatus() == sf::Sound::Playing;
}

}  // namespace caro::ui
