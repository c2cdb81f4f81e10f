#pragma once

#include "ai/engine/engine.hpp"
#include "common/random.hpp"

namespace caro {

inline constexpr int weakest_level = 1;
inline constexpr int strongest_level = 10;

// The engine at a chosen strength. A weaker level looks less far, misjudges positions and, like a person,
// sometimes follows its own plan without noticing the opponent's.
class LevelPlayer final : public Player {
public:
    LevelPlayer(int level, const engine::Options& options);

    void prepare(const Game& game, const std::stop_token& stop) override { engine_.prepare(game, stop); }
    Thought think(const Game& game, const Limits& limits, std::stop_token stop,
                  const Progress& progress) override;

private:
    int level_;
    engine::Engine engine_;
    Random random_;
};

}  // namespace caro
