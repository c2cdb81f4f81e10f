#pragma once

#include "ai/engine/engine.hpp"
#include "common/random.hpp"

namespace caro {

inline constexpr int weakest_level = 1;
inline constexpr int strongest_level = 10;

// Of the strongest level, when it is given no limit.
inline constexpr std::chrono::milliseconds usual_thinking_time{1000};

// The engine at a chosen strength. A weaker level looks less far and misjudges positions. Like a person, it
// sometimes plays the first natural move that it sees, or overlooks a three.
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
