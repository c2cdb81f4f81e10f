#include "ai/engine/tactics.hpp"

namespace caro::engine {
namespace {

// Where one enemy stone would leave `attacker` with less than `threat` on `target`.
SquareList spoilers(const Position& position, Side attacker, Square target, Threat threat) {
    const SideTables& tables = position.tables(attacker);
    const CellState state = position.state(attacker, target);
    SquareList squares;
    squares.push_back(target);
    for (int direction = 0; direction < 4; ++direction) {
        if (state.shape(direction) < Shape::four ||
            tables.with_shape(state, direction, Shape::dead).threat() >= threat) {
            continue;  // the threat does not hang on this line
        }
        unsigned offsets = tables.shapes().spoilers(position.window(attacker, target, direction));
        for (; offsets != 0; offsets &= offsets - 1) {
            const int offset = std::countr_zero(offsets) - window_reach;
            squares.push_back(static_cast<Square>(target + square_at(directions[direction]) * offset));
        }
    }
    return squares;
}

}  // namespace

SquareList defences(const Position& position, Danger danger) {
    const Side attacker = opponent(position.to_move());
    const Threat threat = danger == Danger::five ? Threat::five : Threat::winning_four;
    const SquareList targets = position.threats(attacker, threat);
    SquareList squares = spoilers(position, attacker, targets[0], threat);
    for (std::size_t index = 1; index < targets.size() && !squares.empty(); ++index) {
        const SquareList also = spoilers(position, attacker, targets[index], threat);
        squares.erase_if([&](Square square) { return !also.contains(square); });
    }
    if (danger == Danger::winning_four && position.tally(position.to_move()).has_at_least(Threat::four)) {
        for (const Square four : position.threats(position.to_move(), Threat::four)) {
            if (!squares.contains(four)) {
                squares.push_back(four);
            }
        }
    }
    return squares;
}

}  // namespace caro::engine
