#pragma once

#include <optional>
#include <span>

#include "ai/classic/two_player_game.hpp"

namespace caro::classic {

// Tic-tac-toe, with cells a1 to c3. The side to move at the start is MAX.
class TicTacToe {
public:
    static constexpr bool has_heuristic = true;
    static constexpr Size size{3, 3};

    // Throws InputError if a move is illegal.
    explicit TicTacToe(std::span<const Cell> moves = {});

    static constexpr Cell cell_of(Move move) { return {move % size.width, move / size.width}; }

    static Role root_role() { return Role::max; }
    MoveList moves() const;
    void play(Move move);
    void undo(Move move);
    Outcome outcome() const;

    // Most winning lines: those still open to MAX less those open to MIN.
    Score evaluate() const { return lines_without(marks_[opponent(max_)]) - lines_without(marks_[max_]); }
    std::int64_t promise(Move move, bool looking_ahead) const;
    std::uint64_t key() const;

    std::optional<Side> at(Cell cell) const;
    int empty_cells() const;

private:
    static int lines_without(unsigned marks);

    PerSide<unsigned> marks_{};  // a bit for each cell
    Side to_move_ = Side::x;
    Side max_ = Side::x;
};

static_assert(TwoPlayerGame<TicTacToe>);

}  // namespace caro::classic
