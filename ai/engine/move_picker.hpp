#pragma once

#include "ai/engine/experience.hpp"
#include "ai/engine/network/evaluator.hpp"
#include "ai/engine/tactics.hpp"

namespace caro::engine {

// Hands out a node's legal moves, best first, and does no work for those that are never asked for: the
// table's move comes before anything is generated, and the rest are selected one at a time, not sorted.
class MovePicker {
public:
    // When in danger, only the defences are offered.
    MovePicker(Position& position, Evaluator& evaluator, const Experience& experience, Danger danger,
               Square table_move = no_square);

    // no_square when there are no more.
    Square next();

    // How much less likely than the likeliest the last move was thought, in the policy's units.
    int shortfall() const { return shortfall_; }

private:
    enum class Stage : std::uint8_t { table_move, generate, select };

    void generate();

    Position& position_;
    Evaluator& evaluator_;
    const Experience& experience_;
    Danger danger_;
    Square table_move_;
    int top_ = 0;
    int shortfall_ = 0;
    Stage stage_ = Stage::table_move;
    FixedVector<std::int32_t, Size::most_cells> ranked_;  // the score above, the square in the low ten bits
};

}  // namespace caro::engine
