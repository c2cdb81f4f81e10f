#pragma once

#include <array>
#include <optional>
#include <vector>

#include "board/rules.hpp"

namespace caro {

// Five or more stones in a row, from one end to the other, and what the rules say of them.
struct LongRun {
    Side side;
    Verdict verdict;
    std::vector<Cell> cells;

    bool operator==(const LongRun&) const = default;
};

// Stones on a grid. Knows nothing of turns.
class Board {
public:
    // Throws InputError for a size outside 5×5 to 26×26.
    explicit Board(Size size = {});

    bool operator==(const Board&) const = default;

    Size size() const { return size_; }
    int stones() const { return stones_; }
    bool full() const { return stones_ == size_.cells(); }

    std::optional<Side> at(Cell cell) const { return cells_[index(cell)]; }
    bool is_empty(Cell cell) const { return size_.contains(cell) && !at(cell); }

    void place(Cell cell, Side side) {
        cells_[index(cell)] = side;
        ++stones_;
    }
    void remove(Cell cell) {
        cells_[index(cell)].reset();
        --stones_;
    }

    // Throws InputError unless `cell` is on the board and empty.
    void require_empty(Cell cell) const;

    // Every cell, row by row from a1.
    std::vector<Cell> cells() const;

    Mark mark(Cell cell, Side side) const {
        if (!size_.contains(cell)) {
            return Mark::edge;
        }
        if (const std::optional<Side> stone = at(cell)) {
            return stone == side ? Mark::own : Mark::enemy;
        }
        return Mark::empty;
    }

    // The line through `cell`, out to `reach` cells each way; anything further reads as the edge.
    Line line(Cell cell, Cell direction, Side side, int reach = Line::reach) const;

    std::vector<LongRun> long_runs_through(Cell stone, Rules rules) const;
    std::vector<LongRun> long_runs(Rules rules) const;

private:
    static int index(Cell cell) { return cell.y * Size::largest + cell.x; }

    Size size_;
    int stones_ = 0;
    std::array<std::optional<Side>, Size::most_cells> cells_{};
};

}  // namespace caro
