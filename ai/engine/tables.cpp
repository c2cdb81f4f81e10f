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
    for (Shapes shapes : all_combinations()) {
        const Reading reading = read_shapes(shapes, rules.has_forbidden_moves(side));
        do {
            summaries_[pack(shapes)] = CellState::summary(reading);
        } while (std::ranges::next_permutation(shapes).found);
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
