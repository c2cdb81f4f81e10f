#include "board/renju.hpp"

#include <algorithm>

namespace caro::renju {
namespace {

constexpr Rules rules{Variant::renju};
constexpr std::array both_ways{-1, 1};

// Far enough to tell a five from an overline, wherever it crosses the centre.
constexpr int reach = five;

// Only a stone that touches the centre's run can join it, so each line has just two points to try.
bool extends_to_five(const Line& line, int step) {
    const int end = line.end_of_run(step);
    return line[end] == Mark::empty && rules.wins(Side::x, line.with(end, Mark::own).run());
}

bool is_straight_four(const Line& line) {
    return line.run().length == 4 && extends_to_five(line, -1) && extends_to_five(line, 1);
}

bool extends_to_straight_four(const Line& line, int step) {
    const int end = line.end_of_run(step);
    return line[end] == Mark::empty && is_straight_four(line.with(end, Mark::own));
}

bool looks_like_three(const Line& line) {
    return extends_to_straight_four(line, -1) || extends_to_straight_four(line, 1);
}

// The four lines through a cell, with an X stone imagined on it.
class Crossing {
public:
    Crossing(const Board& board, Cell cell)
        : cell_{cell},
          lines_{board.line(cell, directions[0], Side::x, reach),
                 board.line(cell, directions[1], Side::x, reach),
                 board.line(cell, directions[2], Side::x, reach),
                 board.line(cell, directions[3], Side::x, reach)} {}

    bool has(Verdict verdict) const {
        return std::ranges::any_of(
            lines_, [verdict](const Line& line) { return rules.judge(Side::x, line.run()) == verdict; });
    }

    // For a move that makes no five.
    Foul foul(Board& board) const {
        if (has(Verdict::overline)) {
            return Foul::overline;
        }
        int fours = 0;
        for (const Line& line : lines_) {
            fours += count_fours(line);
        }
        if (fours >= 2) {
            return Foul::double_four;
        }
        const bool double_three =
            std::ranges::count_if(lines_, looks_like_three) >= 2 && true_threes(board) >= 2;
        return double_three ? Foul::double_three : Foul::none;
    }

private:
    // A three is true only if X could legally turn it into a straight four: this is the recursion.
    int true_threes(Board& board) const {
        board.place(cell_, Side::x);
        int threes = 0;
        for (std::size_t direction = 0; direction < directions.size(); ++direction) {
            const Line& line = lines_[direction];
            const auto playable = [&](int step) {
                if (!extends_to_straight_four(line, step)) {
                    return false;
                }
                const Crossing next{board, cell_ + directions[direction] * line.end_of_run(step)};
                return !next.has(Verdict::wins) && next.foul(board) == Foul::none;
            };
            threes += std::ranges::any_of(both_ways, playable) ? 1 : 0;
        }
        board.remove(cell_);
        return threes;
    }

    Cell cell_;
    std::array<Line, directions.size()> lines_;
};

}  // namespace

int count_fours(const Line& line) {
    if (is_straight_four(line)) {
        return 1;
    }
    return static_cast<int>(
        std::ranges::count_if(both_ways, [&](int step) { return extends_to_five(line, step); }));
}

Foul foul_at(Board& board, Cell cell) {
    const Crossing crossing{board, cell};
    return crossing.has(Verdict::wins) ? Foul::none : crossing.foul(board);
}

}  // namespace caro::renju
