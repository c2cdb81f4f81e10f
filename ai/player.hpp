#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>
#include <stop_token>
#include <vector>

#include "board/game.hpp"

namespace caro {

// Thinking ends at the first limit reached. Each one tightens the player's own.
struct Limits {
    std::optional<int> depth;
    std::optional<std::chrono::milliseconds> time;
    std::optional<std::uint64_t> nodes;
};

// A move and what is expected to follow. Every figure is for the side to move.
struct Variation {
    std::vector<Cell> moves;
    int score = 0;  // on the player's own scale
    double win_chance = 0.5;
    std::optional<int> plies_to_end;  // of a proved win; negative for a proved loss
};

struct Thought {
    std::vector<Variation> variations;  // the chosen one first; never empty
    int depth = 0;
    std::uint64_t nodes = 0;
    double seconds = 0;

    const Variation& best() const { return variations.front(); }
    Cell move() const { return best().moves.front(); }
};

// Called on the thinking thread.
using Progress = std::function<void(const Thought&)>;

class Player {
public:
    virtual ~Player() = default;

    // Blocks until it has a legal move for a game that is not over. When asked to stop, it returns at once
    // with the best move finished so far. `progress` may be empty.
    virtual Thought think(const Game& game, const Limits& limits, std::stop_token stop,
                          const Progress& progress) = 0;
};

}  // namespace caro
