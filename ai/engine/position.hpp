#pragma once

#include <array>
#include <bit>
#include <span>
#include <vector>

#include "ai/engine/tables.hpp"
#include "ai/engine/types.hpp"
#include "board/board.hpp"
#include "board/lines.hpp"
#include "common/random.hpp"

namespace caro::engine {

// A board as the search sees it: every empty cell knows what each side would make there. A move refreshes
// only the cells in sight of it, and logs what they were, so that taking it back is a plain copy.
class Position {
public:
    // It can go `most_plies` moves beyond where it starts.
    Position(const Board& board, Rules rules, Side to_move, int most_plies = max_ply);

    void play(Square square);
    void undo();

    // Hands the move to the other side. A second pass takes it back.
    void pass() {
        to_move_ = opponent(to_move_);
        frames_[ply_].key ^= turn_key;
    }

    Rules rules() const { return rules_; }
    const Board& board() const { return board_; }
    Side to_move() const { return to_move_; }
    int ply() const { return ply_; }
    std::uint64_t key() const { return frame().key; }
    std::uint64_t key_after(Square square) const { return key() ^ stone_key(square, to_move_) ^ turn_key; }

    // The move made `plies` ago, or no_square if that was before the start.
    Square earlier_move(int plies) const {
        return plies <= ply_ ? frames_[ply_ - plies + 1].move : no_square;
    }

    const Rows& empty_rows() const { return empty_rows_; }
    bool is_empty(Square square) const { return contains(empty_rows_, square); }
    bool is_forbidden(Square square) {
        return states_[to_move_][square].suspect() && referee_forbids(square);
    }

    CellState state(Side side, Square square) const { return states_[side][square]; }
    const std::array<LineCodes, square_count>& codes(Side side) const { return codes_[side]; }
    const Tally& tally(Side side) const { return frame().tallies[side]; }
    const SideTables& tables(Side side) const { return *tables_[side]; }
    LineWindow window(Side side, Square square, int direction) const;

    // The cells where `side` would make `least` or more, which must be a four at least.
    SquareList threats(Side side, Threat least) const;

    // The empty cells near a stone.
    Rows candidate_rows() const;

private:
    static constexpr std::uint64_t turn_key = mix_bits(1);
    static constexpr int most_changes_per_move = 1 + 2 * window_reach * directions.size();

    // A line is a ring of 32 cells. The longest leaves six that read as the edge, enough for either end.
    using LineRing = std::uint64_t;

    struct Change {
        CellState before;
        LineCode code_before;
        std::uint16_t line;  // the square times four, plus the direction
    };

    struct Frame {
        PerSide<Tally> tallies;
        PerSide<int> change_count;
        PerSide<int> listed_count;
        std::uint64_t key;
        Square move;
    };

    static constexpr std::uint64_t stone_key(Square square, Side side) {
        return mix_bits(2 * square + static_cast<int>(side) + 2);
    }

    const Frame& frame() const { return frames_[ply_]; }
    bool referee_forbids(Square square);
    void toggle_stone(Square square, Side side);
    void refresh(Side side, Square move);

    Rules rules_;
    Board board_;
    Side to_move_;
    int ply_ = 0;
    PerSide<const SideTables*> tables_;
    Rows empty_rows_{};
    PerSide<std::array<std::array<LineRing, most_lines>, directions.size()>> lines_;
    PerSide<std::array<CellState, square_count>> states_{};
    PerSide<std::array<LineCodes, square_count>> codes_{};
    std::vector<Frame> frames_;
    PerSide<std::vector<Change>> changes_;
    // Every cell that has become a four or better on the way here. Some no longer are, and some repeat.
    PerSide<std::vector<Square>> listed_;
};

}  // namespace caro::engine
