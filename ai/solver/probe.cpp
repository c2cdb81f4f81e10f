#include "ai/solver/probe.hpp"

namespace caro::solver {

void Probe::check_budget() {
    const auto reached = [this](const std::optional<std::uint64_t>& most) { return most && nodes_ >= *most; };
    spent_ = reached(limits_.nodes) || reached(allowed_until_) || stop_.stop_requested() ||
             (limits_.time && stopwatch.elapsed() >= *limits_.time);
}

void Probe::allow(std::optional<std::uint64_t> nodes) {
    allowed_until_ = nodes ? std::optional{nodes_ + *nodes} : std::nullopt;
    check_budget();
}

Limits Probe::half_of_what_is_left() const {
    constexpr std::uint64_t most_nodes = 20'000'000;
    Limits half{.nodes =
                    limits_.nodes ? (*limits_.nodes - std::min(nodes_, *limits_.nodes)) / 2 : most_nodes};
    if (limits_.time) {
        half.time = (*limits_.time - std::chrono::floor<std::chrono::milliseconds>(stopwatch.elapsed())) / 2;
    }
    return half;
}

SquareList Probe::empty_squares() const {
    SquareList squares;
    engine::for_each_square(position.empty_rows(), [&](Square square) { squares.push_back(square); });
    return squares;
}

SquareList Probe::answers_to_five() {
    SquareList answers = engine::defences(position, Danger::five);
    const auto keep_legal = [&] {
        answers.erase_if([&](Square move) { return position.is_forbidden(move); });
    };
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
