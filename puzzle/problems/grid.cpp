#include "puzzle/problems/grid.hpp"

#include "puzzle/problems/any_problem.hpp"
#include "puzzle/search/solver.hpp"

namespace caro::puzzle {

GridMap::GridMap(int width, int height, std::vector<bool> walls)
    : width_{width},
      height_{height},
      walls_{std::move(walls)},
      moves_(static_cast<std::size_t>(width) * height) {
    walls_.resize(moves_.size());
    for_each_spot([this](Spot spot) { refresh_moves(spot.x, spot.y); });
}

void GridMap::set_wall(Spot spot, bool wall) {
    walls_[number(spot)] = wall;
    for (const Spot step : steps) {
        if (contains(spot.x + step.x, spot.y + step.y)) {
            refresh_moves(spot.x + step.x, spot.y + step.y);
        }
    }
}

Spot GridMap::free_spot(int x, int y) const {
    if (!contains(x, y)) {
        throw InputError("{},{} is off the {}×{} map", x, y, width_, height_);
    }
    const Spot spot{static_cast<std::int16_t>(x), static_cast<std::int16_t>(y)};
    if (is_wall(spot)) {
        throw InputError("{},{} is inside a wall", x, y);
    }
    return spot;
}

void GridMap::refresh_moves(int x, int y) {
    unsigned free = 0;
    for (std::size_t step = 0; step < steps.size(); ++step) {
        const int next_x = x + steps[step].x;
        const int next_y = y + steps[step].y;
        free |= contains(next_x, next_y) && !walls_[next_y * width_ + next_x] ? 1U << step : 0;
    }
    // Diagonal i lies between the straight steps i and i + 1.
    const unsigned sides = free & 15;
    moves_[y * width_ + x] =
        static_cast<std::uint8_t>(sides | (free & (sides & (sides >> 1 | sides << 3)) << 4));
}

constinit const std::array<std::array<std::uint8_t, 256>, 9> Grid::dominated_moves = [] {
    std::array<std::array<std::uint8_t, 256>, 9> table{};
    for (const Spot last : GridMap::steps) {
        for (unsigned move = 0; move < GridMap::steps.size(); ++move) {
            const Spot from_parent{static_cast<std::int16_t>(last.x + GridMap::steps[move].x),
                                   static_cast<std::int16_t>(last.y + GridMap::steps[move].y)};
            const auto direct = std::ranges::find(GridMap::steps, from_parent) - GridMap::steps.begin();
            for (unsigned moves = 0; moves < 256; ++moves) {
                if (from_parent == Spot{} || (moves >> direct & 1) != 0) {
                    table[3 * (last.y + 1) + last.x + 1][moves] |= static_cast<std::uint8_t>(1U << move);
                }
            }
        }
    }
    return table;
}();

constinit const std::array<std::uint8_t, 256> Grid::move_counts = [] {
    std::array<std::uint8_t, 256> counts{};
    for (unsigned moves = 0; moves < counts.size(); ++moves) {
        counts[moves] = static_cast<std::uint8_t>(std::popcount(moves));
    }
    return counts;
}();

std::string Grid::name(Code code) {
    return fmt::format("{},{}", code[0], code[1]);
}

// A scenario asks thousands of questions of one map, so each thread keeps its solver's memory between them.
Outcome solve(const Grid& grid, const Options& options, const Control& control, Recording* recording) {
    if (recording != nullptr) {
        return Solver{grid, options, *recording}.solve(control);
    }
    struct Kept {
        Grid grid;
        Options options;
        NullObserver nobody;
        Solver<Grid, NullObserver> solver{grid, options, nobody};
    };
    thread_local Kept kept;
    kept.grid = grid;
    kept.options = options;
    return kept.solver.solve(control);
}

}  // namespace caro::puzzle
