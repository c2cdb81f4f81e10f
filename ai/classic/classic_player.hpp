#pragma once

#include "ai/classic/evaluation.hpp"
#include "ai/classic/measurement.hpp"
#include "ai/player.hpp"

namespace caro::classic {

// Minimax or alpha-beta as an opponent. It searches each shallower depth first, so that it has a sound
// move ready when told to move now. The nodes and the time of an answer are those of one search alone.
class ClassicPlayer final : public Player {
public:
    ClassicPlayer(Algorithm algorithm, int depth, const Settings& settings)
        : algorithm_{algorithm}, depth_{depth}, settings_{settings} {}

    Thought think(const Game& game, const Limits& limits, std::stop_token stop,
                  const Progress& progress) override;

private:
    Algorithm algorithm_;
    int depth_;
    Settings settings_;
};

}  // namespace caro::classic
