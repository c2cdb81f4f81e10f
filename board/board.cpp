#include "board/board.hpp"

#include <algorithm>

#include "board/notation.hpp"

namespace caro {

Board::Board(Size size) : size_{size} {
    if (std::min(size.width, size.height) < Size::smallest ||
        std::max(size.width, size.height) > Size::largest) {
        throw InputError("boards run from 5×5 to 26×26, not {}×{}", size.width, size.height);
    }
}

void Board::require_empty(Cell cell) const {
    if (!size_.contains(cell)) {
        throw InputError("{} is off the {}×{} board", to_string(cell), size_.width, size_.height);
    }
    if (at(cell)) {
        throw InputError("{} is occupied", to_string(cell));
    }
}

std::vector<Cell> Board::cells() const {
    std::vector<Cell> all;
    all.reserve(size_.cells());
    for (int y = 0; y < size_.height; ++y) {
        for (int x = 0; x < size_.width; ++x) {
            all.push_back({x, y});
        }
    }
    return all;
}

Line Board::line(Cell cell, Cell direction, Side side, int reach) const {
    Line line{Mark::edge};
    for (int offset = -reach; offset <= reach; ++offset) {
        line[offset] = mark(cell + direction * offset, side);
    }
    return line;
}

std::vector<LongRun> Board::long_runs_through(Cell stone, Rules rules) const {
    const Side side = *at(stone);
    std::vector<LongRun> runs;
    for (const Cell direction : directions) {
        const Line marks = line(stone, direction, side);
        if (const Verdict verdict = rules.judge(side, marks.run()); verdict != Verdict::too_short) {
            LongRun& run = runs.emplace_back(LongRun{side, verdict, {}});
            for (int offset = marks.end_of_run(-1) + 1; offset < marks.end_of_run(1); ++offset) {
                run.cells.push_back(stone + direction * offset);
            }
        }
    }
    return runs;
}

std::vector<LongRun> Board::long_runs(Rules rules) const {
    std::vector<LongRun> runs;
    for (const Cell cell : cells()) {
        if (at(cell)) {
            std::ranges::copy_if(long_runs_through(cell, rules), std::back_inserter(runs),
                                 [cell](const LongRun& run) { return run.cells.front() == cell; });
        }
    }
    return runs;
}

}  // namespace caro
