#include "ai/solver/probe.hpp"

namespace caro::solver {

SquareList Probe::empty_squares() const {
    SquareList squares;
    engine::for_each_square(position.empty_rows(), [&](Square square) { squares.push_back(square); });
    return squares;
}

SquareList Probe::answers_to_five() {
    SquareList answers = engine::defences(position, Danger::five);
    const auto keep_legal = [&] { answers.erase_if([&](Square move) { return position.is_forbidden(move); }); };
    keep_legal();
    if (!answers.empty()) {
        return answers;
    }
    answers = position.threats(opponent(position.to_move()), Threat::five);
    keep_legal();
    if (answers.empty()) {
        answers = empty_squares();
        keep_legal();
    }
    while (answers.size() > 1) {
        answers.pop_back();
    }
    return answers;
}

}  // namespace caro::solver
