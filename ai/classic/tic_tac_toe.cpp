#include "ai/classic/tic_tac_toe.hpp"

#include <algorithm>
#include <bit>

#include "board/notation.hpp"
#include "common/random.hpp"

namespace caro::classic {
namespace {

// In octal, so that each digit is a row.
constexpr unsigned all_cells = 0777;
constexpr std::array<unsigned, 8> lines{0007, 0070, 0700, 0111, 0222, 0444, 0124, 0421};

bool has_line(unsigned marks) {
    return std::ranges::any_of(lines, [marks](unsigned line) { return (marks & line) == line; });
}

}  // namespace

TicTacToe::TicTacToe(std::span<const Cell> moves) {
    for (const Cell cell : moves) {
        if (outcome() != Outcome::ongoing) {
            throw InputError("the game is already finished");
        }
        if (!size.contains(cell)) {
            throw InputError("{} is off the {}×{} board", to_string(cell), size.width, size.height);
        }
        if (at(cell)) {
            throw InputError("{} is occupied", to_string(cell));
        }
        play(static_cast<Move>(cell.y * size.width + cell.x));
    }
    max_ = to_move_;
}

MoveList TicTacToe::moves() const {
    MoveList moves;
    for (unsigned free = all_cells & ~(marks_[Side::x] | marks_[Side::o]); free != 0; free &= free - 1) {
        moves.push_back(static_cast<Move>(std::countr_zero(free)));
    }
    return moves;
}

void TicTacToe::play(Move move) {
    marks_[to_move_] |= 1U << move;
    to_move_ = opponent(to_move_);
}

void TicTacToe::undo(Move move) {
    to_move_ = opponent(to_move_);
    marks_[to_move_] &= ~(1U << move);
}

Outcome TicTacToe::outcome() const {
    if (has_line(marks_[opponent(to_move_)])) {
        return Outcome::last_mover_won;
    }
    return (marks_[Side::x] | marks_[Side::o]) == all_cells ? Outcome::draw : Outcome::ongoing;
}

// A win, then the block of one, then the move that closes most of the opponent's lines.
std::int64_t TicTacToe::promise(Move move, bool /*looking_ahead*/) const {
    const unsigned cell = 1U << move;
    return (has_line(marks_[to_move_] | cell) ? 200 : 0) +
           (has_line(marks_[opponent(to_move_)] | cell) ? 100 : 0) - lines_without(marks_[to_move_] | cell);
}

std::uint64_t TicTacToe::key() const {
    return mix_bits(1 + (marks_[Side::x] << size.cells() | marks_[Side::o]));
}

std::optional<Side> TicTacToe::at(Cell cell) const {
    for (const Side side : sides) {
        if ((marks_[side] >> (cell.y * size.width + cell.x) & 1) != 0) {
            return side;
        }
    }
    return std::nullopt;
}

int TicTacToe::empty_cells() const {
    return size.cells() - std::popcount(marks_[Side::x] | marks_[Side::o]);
}

int TicTacToe::lines_without(unsigned marks) {
    return static_cast<int>(
        std::ranges::count_if(lines, [marks](unsigned line) { return (marks & line) == 0; }));
}

}  // namespace caro::classic
