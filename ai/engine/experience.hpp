#pragma once

#include <algorithm>
#include <array>
#include <span>

#include "ai/engine/tuning.hpp"

namespace caro::engine {

// What one thread has found out in this search that the network does not know. The positions of a tree share
// most of their stones, so a move that was good or misjudged in one is likely to be so in the next.
class Experience {
public:
    // What to add to a move's logit.
    int appeal(Side side, Square move) const {
        return history_[side][move] * tuning::most_appeal / tuning::surest_history;
    }

    // `best` is the last of the moves tried that raised alpha.
    void note_best(Side side, Square best, std::span<const Square> tried, Depth depth) {
        const int step = tuning::history_step(depth);
        for (const Square move : tried) {
            std::int16_t& history = history_[side][move];
            history = static_cast<std::int16_t>(history + (move == best ? step : -step) -
                                                history * step / tuning::surest_history);
        }
    }

    // What to add to the network's score for `side`, just after the other has played `move`.
    Score correction(Side side, Square move) const {
        return errors_[side][move] * tuning::correction_percent / (100 * error_unit);
    }

    // A search of that position scored `error` more than the network did.
    void note_error(Side side, Square move, Score error, Depth depth) {
        std::int16_t& mean = errors_[side][move];
        const int seen = std::clamp(error, -tuning::largest_error, tuning::largest_error) * error_unit;
        mean = static_cast<std::int16_t>(mean +
                                         (seen - mean) * tuning::error_weight(depth) / tuning::whole_weight);
    }

private:
    static constexpr int error_unit = 16;

    PerSide<std::array<std::int16_t, square_count>> history_{};
    PerSide<std::array<std::int16_t, square_count>> errors_{};
};

}  // namespace caro::engine
