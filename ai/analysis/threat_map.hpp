#pragma once

#include "board/game.hpp"

namespace caro {

enum class ThreatKind : std::uint8_t { makes_three, makes_four, makes_five };

// An empty cell on which `side` would make an open three, a four or a five, under the game's rule.
struct ThreatMark {
    Cell cell;
    Side side;
    ThreatKind kind;

    bool operator==(const ThreatMark&) const = default;
};

std::vector<ThreatMark> threat_map(const Game& game);

}  // namespace caro
