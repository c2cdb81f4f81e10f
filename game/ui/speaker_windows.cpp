#ifdef _WIN32
#undef WIN32_LEAN_AND_MEAN  // it would leave out sound
#include <vector>

#include <windows.h>

#include "game/ui/speaker.hpp"

namespace caro::ui {

struct Speaker::Parts {
    void stop() {
        waveOutReset(device);
        waveOutUnprepareHeader(device, &block, sizeof block);
    }

    HWAVEOUT device = nullptr;
    WAVEHDR block{};
    std::vector<std::int16_t> samples;
};

Speaker::Speaker() : parts_{std::make_unique<Parts>()} {
    const WAVEFORMATEX mono{WAVE_FORMAT_PCM, 1, samples_per_second, 2 * samples_per_second, 2, 16, 0};
    waveOutOpen(&parts_->device, WAVE_MAPPER, &mono, 0, 0, CALLBACK_NULL);
}

Speaker::~Speaker() {
    parts_->stop();
    waveOutClose(parts_->device);
}

bool Speaker::play(std::span<const std::int16_t> samples) {
    parts_->stop();
    parts_->samples.assign(samples.begin(), samples.end());
    WAVEHDR& block = parts_->block;
    block = {reinterpret_cast<char*>(parts_->samples.data()), static_cast<DWORD>(samples.size_bytes())};
    return waveOutPrepareHeader(parts_->device, &block, sizeof block) == MMSYSERR_NOERROR &&
           waveOutWrite(parts_->device, &block, sizeof block) == MMSYSERR_NOERROR;
}

}  // namespace caro::ui
#endif
