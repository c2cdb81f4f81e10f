#include "ai/engine/move_picker.hpp"

namespace caro::engine {
namespace {

constexpr int square_span = 1024;

}  // namespace

MovePicker::MovePicker(Position& position, Danger danger, Square table_move, const History& history)
    : position_{position}, history_{history}, table_move_{table_move} {
    if (danger == Danger::none) {
        return;
    }
    stage_ = Stage::select;
    for (const Square square : defences(position, danger)) {
        add(square);
        if (square == table_move) {
            ranked_.back() += square_span << 16;
        }
    }
    table_move_ = no_square;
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
        for_each_square(position_.candidate_rows(), [this](Square square) { add(square); });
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
            return square;
        }
    }
    return no_square;
}

void MovePicker::add(Square square) {
    ranked_.push_back(
        (position_.order_score(square) + history_.score(position_.to_move(), square)) * square_span + square);
}

}  // namespace caro::engine
