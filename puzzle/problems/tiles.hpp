#pragma once

#include <memory>

#include "common/names.hpp"
#include "puzzle/problems/pattern_database.hpp"
#include "puzzle/search/problem.hpp"

namespace caro::puzzle {

// The blank never counts.
enum class TileHeuristic : std::uint8_t { misplaced, manhattan, conflict, patterns, patterns_large };

inline constexpr Names<TileHeuristic, 5> tile_heuristic_names{
    {"misplaced", "manhattan", "conflict", "patterns", "patterns-large"}};

constexpr bool needs_patterns(TileHeuristic heuristic) {
    return heuristic >= TileHeuristic::patterns;
}

// One way to lay the puzzle on a database's frame. A square puzzle has a second, across the diagonal, and h
// is the larger of the two sums.
struct PatternView {
    std::array<int, Frame::most_cells> cell;      // by the puzzle's cell
    std::array<int, Frame::most_cells> table;     // by tile
    std::array<int, Frame::most_cells> position;  // by tile: its place in that table's group
};

// The sliding-tile puzzle. The blank moves left, up, right, down, and never straight back.
class Tiles {
public:
    static constexpr bool has_rare_cycles = true;
    static constexpr int most_views = 2;

    struct State {
        std::array<std::uint8_t, Frame::most_cells> tiles;
        std::int8_t blank;
        std::int8_t previous;                    // the blank's last cell
        std::array<std::uint8_t, most_views> h;  // in each view; only patterns have a second

        bool operator==(const State& other) const { return tiles == other.tiles; }

        template <class Hash>
        friend Hash AbslHashValue(Hash hash, const State& state) {  // NOLINT(readability-identifier-naming)
            return Hash::combine_contiguous(std::move(hash), state.tiles.data(), state.tiles.size());
        }
    };

    // `patterns` is needed by the two pattern heuristics, unless the start cannot reach the goal; Manhattan
    // then stands in. Throws InputError if the two boards differ in shape.
    Tiles(TileBoard start, TileBoard goal, TileHeuristic heuristic,
          std::shared_ptr<const PatternDatabase> patterns = {});

    const TileBoard& start_board() const { return start_; }
    const TileBoard& goal_board() const { return goal_; }
    Frame frame() const { return goal_.frame; }
    TileHeuristic heuristic() const { return heuristic_; }

    State start() const;
    static bool is_goal(const State& state) { return state.h[0] == 0; }
    static Cost h(const State& state) { return std::max(state.h[0], state.h[1]); }
    static Cost unit() { return 1; }
    bool is_plainly_unsolvable() const { return !start_.can_reach(goal_); }

    bool any_successor(const State& state, auto&& visit) const {
        return std::ranges::any_of(neighbours_[state.blank], [&](int cell) {
            return cell >= 0 && cell != state.previous && visit(after(state, cell), 1);
        });
    }

    void encode(const State& state, std::vector<int>& numbers) const {
        numbers.insert(numbers.end(), state.tiles.begin(), state.tiles.begin() + frame().cells());
    }
    std::string name(Code code) const { return TileBoard{frame(), {code.begin(), code.end()}}.text(); }

    // What a tile on a cell adds to the misplaced count or to the Manhattan distance.
    int tile_cost(int tile, int cell) const { return tile_costs_[tile][cell]; }

    struct PatternPlace {
        PatternTable::Placement placement;
        int modulo_4;
    };
    const PatternDatabase& patterns() const { return *patterns_; }
    const std::vector<PatternView>& views() const { return views_; }
    PatternPlace locate(const State& state, const PatternView& view, int table) const;

private:
    State after(const State& state, int cell) const;
    int conflicts(const State& state, bool in_a_row, int line) const;
    void add_view(bool transposed);

    TileBoard start_;
    TileBoard goal_;
    TileHeuristic heuristic_;
    std::shared_ptr<const PatternDatabase> patterns_;
    std::vector<PatternView> views_;
    std::array<std::array<int, 4>, Frame::most_cells> neighbours_{};
    std::array<std::array<std::uint8_t, Frame::most_cells>, Frame::most_cells> tile_costs_{};
    std::array<int, Frame::most_cells> home_row_{};
    std::array<int, Frame::most_cells> home_column_{};
};

static_assert(Problem<Tiles>);

}  // namespace caro::puzzle
