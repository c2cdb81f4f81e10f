#pragma once

#include <array>
#include <vector>

#include "ai/classic/evaluation.hpp"
#include "board/game.hpp"
#include "board/lines.hpp"

namespace caro::classic {

// Caro for the classic searches. The side to move at the start is MAX. h1, h2 and the candidate moves are
// kept up to date move by move, and nothing is allocated after construction.
class CaroGame {
public:
    static constexpr bool has_heuristic = true;

    CaroGame(const Game& game, const Settings& settings);

    static constexpr Cell cell_of(Move move) { return {move % row_stride, move / row_stride}; }
    static constexpr Move move_at(Cell cell) { return static_cast<Move>(cell.y * row_stride + cell.x); }

    static Role root_role() { return Role::max; }
    MoveList moves();
    void play(Move move) { place(cell_of(move), to_move_); }
    void undo(Move move);
    Outcome outcome() const { return state().outcome; }
    Score evaluate() const { return value(max_) - value(opponent(max_)); }
    std::int64_t promise(Move move, bool looking_ahead) const;
    std::uint64_t key() const { return state().key; }

    // h1 or h2.
    Score value(Side side) const {
        return settings_.evaluation == Evaluation::runs ? state().runs[side]
                                                        : longest_weight(state().longest[side]);
    }

private:
    static constexpr int row_stride = 32;

    // One line of the board, a bit to a cell. Bit 0 is off the board, so every cell has two neighbours.
    struct LineBits {
        PerSide<std::uint32_t> stones;
        std::uint32_t empty;
    };

    struct State {
        PerSide<Score> runs;
        PerSide<int> longest;
        std::uint64_t key;
        Outcome outcome;
        std::array<std::uint32_t, Size::largest> near;  // by row: cells within the radius of a stone
    };

    // What one more stone would change.
    struct Effect {
        Score own_gain = 0;
        Score enemy_loss = 0;
        int longest = 0;
        bool wins = false;
    };

    const State& state() const { return states_[board_.stones()]; }
    Score longest_weight(int length) const { return run_weights_[std::min(length, 4)]; }

    Effect effect(Cell cell, Side side) const;
    bool might_be_forbidden(Cell cell) const;
    void place(Cell cell, Side side);
    void toggle(Cell cell, Side side);

    Rules rules_;
    Settings settings_;
    std::array<Score, Size::largest + 1> run_weights_{};  // by length; nothing for 0, nor for five or more
    Board board_;
    Side max_;
    Side to_move_;
    std::array<std::array<LineBits, most_lines>, directions.size()> lines_{};
    std::vector<State> states_;  // by the number of stones
};

static_assert(TwoPlayerGame<CaroGame>);

}  // namespace caro::classic
