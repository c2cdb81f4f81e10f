#pragma once

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>
#include <stop_token>
#include <vector>

#include "board/game.hpp"

namespace caro {

// The mover's side of a game clock.
struct ClockReading {
    std::chrono::milliseconds left{};
    std::chrono::milliseconds increment{};

    // What an ordinary move may take. The games that are not decided by then are mostly easy draws.
    std::chrono::milliseconds fair_share() const {
        constexpr int moves_planned = 20;
        return std::min(left / moves_planned + increment * 3 / 4, left / 3);
    }
};

// Thinking ends at the first limit reached. Each one tightens the player's own.
struct Limits {
    std::optional<int> depth;
    std::optional<std::chrono::milliseconds> time;
    std::optional<std::uint64_t> nodes;
    std::optional<ClockReading> clock;

    bool any() const { return depth || time || nodes || clock; }

    // The most that one move may take: a hard one gets a few shares of the clock.
    std::optional<std::chrono::milliseconds> longest() const {
        if (!clock) {
            return time;
        }
        return std::min({time.value_or(clock->left), 3 * clock->fair_share(), clock->left / 2});
    }
};

// A move and what is expected to follow. Every figure is for the side to move.
struct Variation {
    std::vector<Cell> moves;
    int score = 0;                    // on the player's own scale
    double win_chance = 0.5;          // a draw counts as half a win
    std::optional<int> plies_to_end;  // of a proved win; negative for a proved loss
    double draw_chance = 0;
    bool scored = true;  // an outside engine gives only its move
};

struct Thought {
    std::vector<Variation> variations;  // the chosen one first; never empty
    int depth = 0;
    std::uint64_t nodes = 0;
    double seconds = 0;
    std::string remark;  // an outside engine's last message

    const Variation& best() const { return variations.front(); }
    Cell move() const { return best().moves.front(); }
};

// Called on the thinking thread.
using Progress = std::function<void(const Thought&)>;

class Player {
public:
    virtual ~Player() = default;

    // Does the slow part of getting ready for a game, before any clock runs. think() works without it.
    virtual void prepare(const Game& /*game*/, const std::stop_token& /*stop*/) {}

    // Blocks until it has a legal move for a game that is not over. When asked to stop, it returns at once
    // with the best move finished so far. `progress` may be empty.
    virtual Thought think(const Game& game, const Limits& limits, std::stop_token stop,
                          const Progress& progress) = 0;
};

}  // namespace caro
