#include "ai/engine/tables.hpp"

#include <algorithm>
#include <map>
#include <mutex>
#include <tuple>

namespace caro::engine {
namespace {

unsigned pack(const Shapes& shapes) {
    CellState state{0};
    for (int direction = 0; direction < 3; ++direction) {
        state = CellState{state.shapes_with(direction, shapes[direction])};
    }
    return state.shapes_with(3, shapes[3]);
}

}  // namespace

SideTables::SideTables(Rules rules, Side side) : shapes_{rules, side} {
    const Weights fitted = shipped_weights(family_of(rules, side));
    tempo_ = fitted.tempo;
    int combination = 0;
    for (Shapes shapes : all_combinations()) {
        const Reading reading = read_shapes(shapes, rules.has_forbidden_moves(side));
        const CellWeights weights = fitted.cells[combination];
        const bool counted = reading.threat >= Threat::double_three;
        shares_[combination] = {weights.on_move, weights.waiting,
                                counted ? std::uint64_t{1} << Tally::shift(reading.threat) : 0};
        orders_[combination] = {weights.attack, weights.defend};
        do {
            summaries_[pack(shapes)] = CellState::summary(combination, reading);
        } while (std::ranges::next_permutation(shapes).found);
        ++combination;
    }
}

const SideTables& tables_for(Rules rules, Side side) {
    static std::mutex mutex;
    static std::map<std::tuple<Variant, bool, bool>, SideTables> built;
    const std::scoped_lock lock{mutex};
    return built.try_emplace({rules.variant, rules.edge_blocks, rules.has_forbidden_moves(side)}, rules, side)
        .first->second;
}

}  // namespace caro::engine
