#pragma once

#include "ai/engine/tactics.hpp"

namespace caro::engine {

// How often each move has caused a cut-off lately.
class History {
public:
    int score(Side side, Square square) const { return scores_[side][square] / 128; }

    // Each change pulls less as the score nears its bound, so old lessons fade.
    void reward(Side side, Square square, int bonus) {
        std::int16_t& score = scores_[side][square];
        score = static_cast<std::int16_t>(score + bonus - score * std::abs(bonus) / bound);
    }

    static constexpr int bound = 8192;

private:
    PerSide<std::array<std::int16_t, square_count>> scores_{};
};

// Hands out a node's legal moves, best first, and does no work for those that are never asked for: the
// table's move comes before anything is generated, and the rest are selected one at a time, not sorted.
class MovePicker {
public:
    // When in danger, only the defences are offered.
    MovePicker(Position& position, Danger danger, Square table_move, const History& history);

    // no_square when there are no more.
    Square next();

private:
    enum class Stage : std::uint8_t { table_move, generate, select };

    void add(Square square);

    Position& position_;
    const History& history_;
    Square table_move_;
    Stage stage_ = Stage::table_move;
    FixedVector<std::int32_t, Size::most_cells> ranked_;  // the score above, the square in the low ten bits
};

}  // namespace caro::engine
