#pragma once

#include <optional>
#include <vector>

#include "ai/classic/measurement.hpp"
#include "game/files/settings.hpp"
#include "game/session/job.hpp"

namespace caro {

// How long minimax or alpha-beta will take over a move on this machine, timed on a typical position.
class WaitEstimator {
public:
    explicit WaitEstimator(Mailbox& mailbox) : job_{mailbox} {}

    // None until the timing for this kind of set-up has come back.
    std::optional<double> seconds_per_move(const GameSetup& setup);

private:
    std::optional<GameSetup> sampled_;
    std::vector<classic::Measurement> samples_;
    Job job_;
};

}  // namespace caro
