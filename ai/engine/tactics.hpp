#pragma once

#include <optional>

#include "ai/engine/position.hpp"

// What can be read off a position without searching. Everything here is exact.
namespace caro::engine {

// The most urgent thing the side to move must stop.
enum class Danger : std::uint8_t { none, winning_four, five };

inline Danger danger(const Position& position) {
    const Tally& enemy = position.tally(opponent(position.to_move()));
    if (enemy.has(Threat::five)) {
        return Danger::five;
    }
    return enemy.has(Threat::winning_four) ? Danger::winning_four : Danger::none;
}

inline bool makes_a_four(const Position& position, Square move) {
    return position.state(position.to_move(), move).threat() >= Threat::four;
}

// The plies in which the side to move wins, where its shapes alone prove it; otherwise 0.
inline int plies_to_plain_win(const Position& position) {
    const Tally& own = position.tally(position.to_move());
    const Tally& enemy = position.tally(opponent(position.to_move()));
    if (own.has(Threat::five)) {
        return 1;
    }
    if (enemy.has(Threat::five)) {
        return 0;
    }
    if (own.has(Threat::winning_four)) {
        return 3;
    }
    // One reply cannot stop two lines, unless it is a four. In renju, X's three may be a false one.
    const bool forks = own.has(Threat::four_three) || own.has(Threat::double_three);
    return forks && !enemy.has_at_least(Threat::four) &&
                   !position.rules().has_forbidden_moves(position.to_move())
               ? 5
               : 0;
}

// Every move that does not lose to the danger at once; some may be forbidden. Against a five these are its
// point and, under the Caro rules, its open end. Against a winning four they include all own fours.
SquareList defences(const Position& position, Danger danger);

}  // namespace caro::engine
