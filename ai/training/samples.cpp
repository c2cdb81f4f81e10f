#include "ai/training/samples.hpp"

#include <ranges>

#include "ai/engine/move_picker.hpp"

namespace caro::training {
namespace {

using namespace engine;

// The search's score is precise but shares the evaluation's errors; the result is noisy but true.
constexpr double weight_of_result = 0.35;

// The leaves' search of fours sees wins this near without the evaluation.
constexpr int plies_of_obvious_win = 9;

Sample sample_of(Position& position, Square best, bool teaches_order) {
    const Side mover = position.to_move();
    Sample sample{family_of(position.rules(), mover), family_of(position.rules(), opponent(mover)), {}, 0, 0};
    std::array<bool, square_count> added{};
    const auto add = [&](Square square) {
        if (position.is_empty(square) && !std::exchange(added[square], true)) {
            sample.squares.push_back(
                {static_cast<std::uint16_t>(position.state(mover, square).combination()),
                 static_cast<std::uint16_t>(position.state(opponent(mover), square).combination())});
        }
    };
    add(best);
    const History no_history;
    MovePicker picker{position, danger(position), no_square, no_history};
    for (Square move = picker.next(); move != no_square; move = picker.next()) {
        add(move);
    }
    sample.move_count = teaches_order ? static_cast<int>(sample.squares.size()) : 0;
    for (const Cell cell : position.board().cells()) {
        add(square_at(cell));
    }
    return sample;
}

}  // namespace

std::vector<Sample> samples_of(ScoredGame scored) {
    Game& game = scored.game;
    PerSide<double> results{0.5, 0.5};
    if (game.over() && game.result()->winner) {
        results[*game.result()->winner] = 1;
        results[opponent(*game.result()->winner)] = 0;
    }
    std::vector<Sample> samples;
    for (const int score : scored.scores | std::views::reverse) {
        const Square played = square_at(*game.last_move());
        game.undo();
        Position position{game.board(), game.rules(), game.to_move()};
        if (danger(position) == Danger::five || score >= win_in(plies_of_obvious_win)) {
            continue;
        }
        samples.push_back(sample_of(position, played, !is_loss(score)));
        samples.back().win_chance =
            static_cast<float>(std::lerp(win_chance(score), results[game.to_move()], weight_of_result));
    }
    return samples;
}

}  // namespace caro::training
