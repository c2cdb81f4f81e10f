#include "ai/engine/move_picker.hpp"

namespace caro::engine {
namespace {

constexpr int square_span = 1024;

}  // namespace

MovePicker::MovePicker(Position& position, Evaluator& evaluator, const Experience& experience, Danger danger,
                       Square table_move)
    : position_{position},
      evaluator_{evaluator},
      experience_{experience},
      danger_{danger},
      table_move_{table_move} {
    if (danger != Danger::none) {
        for (const Square square : defences(position, danger)) {
            ranked_.push_back(square);
        }
        table_move_ = ranked_.contains(table_move) ? table_move : no_square;
    }
}

Square MovePicker::next() {
    if (stage_ == Stage::table_move) {
        stage_ = Stage::generate;
        if (position_.is_empty(table_move_) && !position_.is_forbidden(table_move_)) {
            return table_move_;
        }
    }
    if (stage_ == Stage::generate) {
        stage_ = Stage::select;
        generate();
    }
    while (!ranked_.empty()) {
        // Two plain passes vectorise, where one that tracks the index would not.
        std::int32_t best = ranked_[0];
        for (const std::int32_t rank : ranked_) {
            best = std::max(best, rank);
        }
        *std::ranges::find(ranked_, best) = ranked_.back();
        ranked_.pop_back();
        const auto square = static_cast<Square>(best & (square_span - 1));
        if (square != table_move_ && !position_.is_forbidden(square)) {
            shortfall_ = (top_ - best) / square_span;
            return square;
        }
    }
    return no_square;
}

void MovePicker::generate() {
    if (danger_ == Danger::none) {
        for_each_square(position_.candidate_rows(), [this](Square square) { ranked_.push_back(square); });
    }
    // The one or two ways to stop a five are not worth the network's time.
    if (danger_ == Danger::five) {
        return;
    }
    const std::span<const std::int16_t> logits = evaluator_.policy(position_);
    const Side side = position_.to_move();
    top_ = std::numeric_limits<int>::min();
    for (std::int32_t& rank : ranked_) {
        rank += (logits[rank] + experience_.appeal(side, static_cast<Square>(rank))) * square_span;
        top_ = std::max(top_, rank);
    }
}

}  // namespace caro::engine
