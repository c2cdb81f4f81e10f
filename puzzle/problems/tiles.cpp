#include "puzzle/problems/tiles.hpp"

namespace caro::puzzle {

Tiles::Tiles(TileBoard start, TileBoard goal, TileHeuristic heuristic,
             std::shared_ptr<const PatternDatabase> patterns)
    : start_{std::move(start)},
      goal_{std::move(goal)},
      heuristic_{heuristic},
      patterns_{std::move(patterns)} {
    const auto [width, height] = frame();
    if (start_.frame != goal_.frame) {
        throw InputError("the start is {}×{}, but the goal is {}×{}", start_.frame.width, start_.frame.height,
                         width, height);
    }
    if (needs_patterns(heuristic) && is_plainly_unsolvable()) {
        heuristic_ = TileHeuristic::manhattan;
    }
    for (int home = 0; home < frame().cells(); ++home) {
        const int tile = goal_.tiles[home];
        neighbours_[home] = frame().neighbours(home);
        home_row_[tile] = home / width;
        home_column_[tile] = home % width;
        for (int cell = 0; tile != 0 && cell < frame().cells(); ++cell) {
            const int distance = frame().distance(cell, home);
            tile_costs_[tile][cell] = static_cast<std::uint8_t>(
                heuristic == TileHeuristic::misplaced ? std::min(distance, 1) : distance);
        }
    }
    if (needs_patterns(heuristic_)) {
        add_view(false);
        if (const int blank = patterns_->key().blank;
            width == height && blank % width == blank / width && patterns_->tables().size() > 1) {
            add_view(true);
        }
    }
}

Tiles::State Tiles::start() const {
    State state{{}, static_cast<std::int8_t>(start_.blank()), -1, {}};
    std::ranges::copy(start_.tiles, state.tiles.begin());
    std::array<int, most_views> sums{};
    for (std::size_t view = 0; view < views_.size(); ++view) {
        for (int table = 0; table < std::ssize(patterns_->tables()); ++table) {
            const auto [placement, modulo_4] = locate(state, views_[view], table);
            sums[view] += patterns_->tables()[table].distance(placement, modulo_4);
        }
    }
    for (int cell = 0; views_.empty() && cell < frame().cells(); ++cell) {
        sums[0] += tile_cost(state.tiles[cell], cell);
    }
    for (int line = 0; heuristic_ == TileHeuristic::conflict && line < Frame::largest; ++line) {
        sums[0] += (line < frame().height ? conflicts(state, true, line) : 0) +
                   (line < frame().width ? conflicts(state, false, line) : 0);
    }
    std::ranges::copy(sums, state.h.begin());
    return state;
}

// The blank goes to `cell`. Only the tile that slides can change h.
Tiles::State Tiles::after(const State& state, int cell) const {
    const int tile = state.tiles[cell];
    State next{state.tiles, static_cast<std::int8_t>(cell), state.blank, state.h};
    std::swap(next.tiles[cell], next.tiles[state.blank]);
    for (std::size_t index = 0; index < views_.size(); ++index) {
        const PatternView& view = views_[index];
        const PatternTable& table = patterns_->tables()[view.table[tile]];
        const auto [placement, modulo_4] = locate(state, view, view.table[tile]);
        const int joint = PatternAutomaton::joint(frame(), view.cell[cell], view.cell[state.blank]);
        next.h[index] = static_cast<std::uint8_t>(
            next.h[index] + table.distance_beside(table.automaton().after(placement, joint), modulo_4) -
            modulo_4);
    }
    if (views_.empty()) {
        int change = tile_cost(tile, state.blank) - tile_cost(tile, cell);
        if (heuristic_ == TileHeuristic::conflict) {
            const bool changes_row = std::abs(cell - state.blank) != 1;
            const int home = changes_row ? home_row_[tile] : home_column_[tile];
            change += conflicts(next, changes_row, home) - conflicts(state, changes_row, home);
        }
        next.h[0] = static_cast<std::uint8_t>(next.h[0] + change);
    }
    return next;
}

// Of the tiles that are on their own line, all but the longest run in the right order must step off it and
// back.
int Tiles::conflicts(const State& state, bool in_a_row, int line) const {
    const auto [width, height] = frame();
    int out_of_order = 0;
    unsigned run_ends = 0;  // the least place that a run of each length ends on, a bit each
    for (int step = 0; step < (in_a_row ? width : height); ++step) {
        const int tile = state.tiles[in_a_row ? line * width + step : step * width + line];
        if (tile != 0 && (in_a_row ? home_row_ : home_column_)[tile] == line) {
            const unsigned place = 1U << (in_a_row ? home_column_ : home_row_)[tile];
            const unsigned later = run_ends & -place;
            run_ends ^= (later & -later) | place;
            out_of_order += later != 0 ? 1 : 0;
        }
    }
    return 2 * out_of_order;
}

Tiles::PatternPlace Tiles::locate(const State& state, const PatternView& view, int table) const {
    const PatternTable& chosen = patterns_->tables()[table];
    std::array<int, PatternAutomaton::most_tiles> all{};
    for (int cell = 0; cell < frame().cells(); ++cell) {
        if (const int tile = state.tiles[cell]; tile != 0 && view.table[tile] == table) {
            all[view.position[tile]] = view.cell[cell];
        }
    }
    const std::span cells = std::span{all}.first(chosen.home_cells().size());
    const PatternTable::Placement placement = chosen.automaton().locate(cells, view.cell[state.blank]);
    return {placement, chosen.distance_modulo_4(placement, cells, frame())};
}

// Mirrors the puzzle so that its goal's blank lands on the database's.
void Tiles::add_view(bool transposed) {
    const auto [width, height] = frame();
    const bool mirror_x = goal_.blank() % width != patterns_->key().blank % width;
    const bool mirror_y = goal_.blank() / width != patterns_->key().blank / width;
    PatternView& view = views_.emplace_back();
    for (int cell = 0; cell < frame().cells(); ++cell) {
        const int x = mirror_x ? width - 1 - cell % width : cell % width;
        const int y = mirror_y ? height - 1 - cell / width : cell / width;
        view.cell[cell] = transposed ? x * width + y : y * width + x;
        for (int table = 0; table < std::ssize(patterns_->tables()); ++table) {
            const std::vector<int>& homes = patterns_->tables()[table].home_cells();
            if (const auto home = std::ranges::find(homes, view.cell[cell]); home != homes.end()) {
                view.table[goal_.tiles[cell]] = table;
                view.position[goal_.tiles[cell]] = static_cast<int>(home - homes.begin());
            }
        }
    }
}

}  // namespace caro::puzzle
