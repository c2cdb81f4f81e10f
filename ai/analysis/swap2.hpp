#pragma once

#include "ai/engine/engine.hpp"
#include "common/random.hpp"

// The opening in which one player offers three stones, and the other takes a side or adds two more and lets
// the first choose. Whoever takes O then moves.
namespace caro::swap2 {

inline constexpr int first_offer = 3;
inline constexpr int second_offer = 5;

struct Decision {
    std::optional<Side> side;  // none while it is making an offer
    std::vector<Cell> stones;  // of the offer, or O's next move
};

// For a game of no stones, three or five; throws InputError for any other.
Decision decide(const Game& game, engine::Engine& engine, const Limits& limits, Random& random,
                const std::stop_token& stop);

}  // namespace caro::swap2
