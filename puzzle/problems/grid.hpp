#pragma once

#include <array>
#include <bit>
#include <cstdlib>
#include <memory>
#include <vector>

#include "puzzle/search/problem.hpp"

namespace caro::puzzle {

// x is the column and y the row, from 0 at the top left.
struct alignas(4) Spot {
    std::int16_t x = 0;
    std::int16_t y = 0;

    bool operator==(const Spot&) const = default;

    template <class Hash>
    friend Hash AbslHashValue(Hash hash, Spot spot) {  // NOLINT(readability-identifier-naming)
        return Hash::combine(std::move(hash), spot.x, spot.y);
    }
};

// Walls, and the moves that they leave from each cell.
class GridMap {
public:
    static constexpr int largest_side = 4096;

    // The order of successors: left, up, right, down, then the diagonals clockwise from up-left.
    static constexpr std::array<Spot, 8> steps{
        {{-1, 0}, {0, -1}, {1, 0}, {0, 1}, {-1, -1}, {1, -1}, {1, 1}, {-1, 1}}};

    // `walls` is row by row, or empty for none.
    GridMap(int width, int height, std::vector<bool> walls = {});

    int width() const { return width_; }
    int height() const { return height_; }
    bool contains(int x, int y) const { return x >= 0 && x < width_ && y >= 0 && y < height_; }
    std::size_t number(Spot spot) const { return static_cast<std::size_t>(spot.y) * width_ + spot.x; }
    bool is_wall(Spot spot) const { return walls_[number(spot)]; }
    void set_wall(Spot spot, bool wall);

    // Row by row.
    void for_each_spot(auto&& visit) const {
        for (int y = 0; y < height_; ++y) {
            for (int x = 0; x < width_; ++x) {
                visit(Spot{static_cast<std::int16_t>(x), static_cast<std::int16_t>(y)});
            }
        }
    }

    // A bit for each step. A diagonal may not cut a corner.
    unsigned moves(Spot spot) const { return moves_[number(spot)]; }

    // Throws InputError unless the cell is on the map and free.
    Spot free_spot(int x, int y) const;

private:
    void refresh_moves(int x, int y);

    int width_;
    int height_;
    std::vector<bool> walls_;
    std::vector<std::uint8_t> moves_;
};

// A way across a map, with the octile distance for h.
class Grid {
public:
    using State = Spot;

    // Their ratio is within 2 parts in 10^9 of √2.
    static constexpr Cost straight = 13'860;
    static constexpr Cost diagonal = 19'601;
    static constexpr Cost largest_f_step = 2 * diagonal;

    std::shared_ptr<const GridMap> map;
    Spot from;
    Spot to;

    State start() const { return from; }
    bool is_goal(Spot spot) const { return spot == to; }
    Cost h(Spot spot) const {
        const int dx = std::abs(spot.x - to.x);
        const int dy = std::abs(spot.y - to.y);
        return straight * std::max(dx, dy) + (diagonal - straight) * std::min(dx, dy);
    }
    static Cost unit() { return straight; }
    static bool is_plainly_unsolvable() { return false; }

    bool any_successor(Spot spot, auto&& visit) const { return any_of(map->moves(spot), spot, visit); }

    int for_each_undominated(Spot spot, Spot parent, auto&& visit) const {
        const unsigned moves = map->moves(spot);
        const unsigned dominated =
            dominated_moves[3 * (spot.y - parent.y + 1) + spot.x - parent.x + 1][map->moves(parent)];
        any_of(moves & ~dominated, spot, [&](Spot next, Cost step) {
            visit(next, step);
            return false;
        });
        return move_counts[moves];
    }

    std::size_t state_count() const { return static_cast<std::size_t>(map->width()) * map->height(); }
    std::size_t number(Spot spot) const { return map->number(spot); }

    static void encode(Spot spot, std::vector<int>& numbers) {
        numbers.push_back(spot.x);
        numbers.push_back(spot.y);
    }
    static std::string name(Code code);

private:
    // By the last step and the parent's moves: the moves that lead to the parent, or where it could go
    // itself.
    static const std::array<std::array<std::uint8_t, 256>, 9> dominated_moves;
    static const std::array<std::uint8_t, 256> move_counts;

    static bool any_of(unsigned moves, Spot spot, auto&& visit) {
        for (; moves != 0; moves &= moves - 1) {
            const int step = std::countr_zero(moves);
            const Spot next{static_cast<std::int16_t>(spot.x + GridMap::steps[step].x),
                            static_cast<std::int16_t>(spot.y + GridMap::steps[step].y)};
            if (visit(next, step < 4 ? straight : diagonal)) {
                return true;
            }
        }
        return false;
    }
};

static_assert(Problem<Grid> && Numbered<Grid> && BoundedSteps<Grid> && SkipsDominated<Grid>);

}  // namespace caro::puzzle
