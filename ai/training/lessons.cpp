#include "ai/training/lessons.hpp"

#include "ai/engine/tactics.hpp"

namespace caro::training {
namespace {

using namespace engine;

// A score is precise but shares the network's errors; later scores see further; the result is noisy but true.
constexpr double weight_of_next_turn = 0.8;
constexpr double weight_of_result = 0.15;

// The leaves' search of fours sees wins this near without the evaluation.
constexpr int plies_of_obvious_win = 7;

// For each turn, the mover's chance as the rest of the game shows it. What follows a stray move says nothing
// of the position before it.
std::vector<double> chances_with_hindsight(const ScoredGame& game, bool drawn) {
    std::vector<double> chances(game.turns.size(), 0.5);
    double later = drawn ? 0.5 : 1;  // for the side that moves last
    double result = later;
    for (auto ply = std::ssize(game.turns) - 1; ply >= 0 && game.turns[ply].score; --ply) {
        const ScoredGame::Turn& turn = game.turns[ply];
        const double seen = win_chance(*turn.score);
        if (turn.played != turn.best || is_proved(*turn.score)) {
            later = result = seen;
        }
        later = std::lerp(seen, later, weight_of_next_turn);
        chances[ply] = std::lerp(later, result, weight_of_result);
        later = 1 - later;
        result = 1 - result;
    }
    return chances;
}

}  // namespace

std::vector<Lesson> lessons_of(const ScoredGame& game) {
    const bool drawn = game.turns.empty() || !is_win(game.turns.back().score.value_or(0));
    const std::vector<double> chances = chances_with_hindsight(game, drawn);
    const auto plies = static_cast<int>(game.turns.size());
    Position position{Board{game.size}, game.rules, Side::x, plies};
    std::vector<Lesson> lessons;
    for (int ply = 0; ply < plies; position.play(square_at(game.turns[ply++].played))) {
        const auto& [played, score, best] = game.turns[ply];
        if (ply == 0 || !score || danger(position) == Danger::five ||
            *score >= win_in(plies_of_obvious_win)) {
            continue;
        }
        const Side mover = position.to_move();
        Lesson& lesson = lessons.emplace_back(Lesson{game.rules,
                                                     mover,
                                                     ply,
                                                     game.size.cells() - ply,
                                                     {},
                                                     is_loss(*score) ? no_square : square_at(best),
                                                     static_cast<float>(chances[ply]),
                                                     drawn ? 1.F : 0.F});
        for_each_square(position.candidate_rows(), [&](Square square) {
            lesson.cells.push_back(
                {position.codes(mover)[square], position.codes(opponent(mover))[square], square});
        });
        lesson.cells.shrink_to_fit();
    }
    return lessons;
}

}  // namespace caro::training
