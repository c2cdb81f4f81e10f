#include "ai/analysis/review.hpp"

namespace caro {
namespace {

// Of the chance to win.
constexpr double lost_by_best = 0.015;
constexpr double lost_by_inaccuracy = 0.08;
constexpr double lost_by_mistake = 0.16;
constexpr double lost_by_blunder = 0.3;

// A win this near is one that anybody should take, and a loss this near one that anybody should put off.
constexpr int plies_in_plain_sight = 4;

// A move, and then the other side's best play.
Variation leading_to(Cell move, const Variation& answer) {
    Variation line{{move}, -answer.score, 1 - answer.win_chance, {}, answer.draw_chance};
    std::ranges::copy(answer.moves, std::back_inserter(line.moves));
    if (answer.plies_to_end) {
        line.plies_to_end = answer.win_chance > 0.5 ? -*answer.plies_to_end - 1 : 1 - *answer.plies_to_end;
    }
    return line;
}

Grade grade_of(const Variation& played, const Variation& best) {
    const int had = best.plies_to_end.value_or(0);
    const int has = played.plies_to_end.value_or(0);
    const double lost = best.win_chance - played.win_chance;
    if (played.moves.front() == best.moves.front()) {
        return Grade::best;
    }
    if (has < 0 && had >= 0) {
        return lost >= lost_by_mistake || -has <= 2 * plies_in_plain_sight ? Grade::blunder : Grade::mistake;
    }
    if (had > 0 && (has == 0 ? lost >= lost_by_inaccuracy || had <= 2 * plies_in_plain_sight
                             : had <= plies_in_plain_sight && has > had)) {
        return Grade::missed_win;
    }
    if (had != 0) {
        return has == had ? Grade::best : Grade::good;
    }
    constexpr std::array bars{lost_by_best, lost_by_inaccuracy, lost_by_mistake, lost_by_blunder};
    return static_cast<Grade>(std::ranges::upper_bound(bars, lost) - bars.begin());
}

ReviewedMove graded(const Game& before, Cell move, const Variation& answer, const Variation& best) {
    const Variation played = leading_to(move, answer);
    const bool forbidden = !before.is_legal(move);
    const bool as_good = !forbidden && (move == best.moves.front() || played.win_chance > best.win_chance);
    const Variation& better = as_good ? played : best;
    return {before.to_move(), played, better, forbidden ? Grade::blunder : grade_of(played, better),
            forbidden};
}

}  // namespace

// For the side to move; a game that has ended has no moves.
Variation Reviewer::look(const Game& game, int effort, const std::stop_token& stop) {
    if (!game.over()) {
        return engine_.think(game, {.nodes = nodes_ * effort}, stop, {}).best();
    }
    const std::optional<Side> winner = game.result()->winner;
    if (!winner) {
        return {.draw_chance = 1};
    }
    return {.win_chance = winner == game.to_move() ? 1.0 : 0.0, .plies_to_end = 0};
}

std::vector<ReviewedMove> Reviewer::review(Game game, const std::stop_token& stop,
                                           const std::function<void(double)>& progress) {
    game.withdraw_declaration();
    const int plies = game.ply();
    std::vector<ReviewedMove> moves;
    Variation answer = look(game, 1, stop);
    while (game.can_undo()) {
        const Cell move = *game.last_move();
        game.undo();
        ReviewedMove reviewed = graded(game, move, answer, look(game, 1, stop));
        // A move is not blamed until a second look, which starts from what the first has stored, agrees that
        // there was a better one.
        if (is_bad(reviewed.grade) && !reviewed.best.plies_to_end) {
            reviewed = graded(game, move, answer, look(game, 1, stop));
        }
        if (stop.stop_requested()) {
            break;
        }
        answer = reviewed.best;
        moves.push_back(std::move(reviewed));
        progress(1 - 1.0 * game.ply() / plies);
    }
    std::ranges::reverse(moves);
    return moves;
}

ReviewedMove Reviewer::grade_instead(Game game, Cell move, const Variation& best,
                                     const std::stop_token& stop) {
    constexpr int effort = 8;
    game.play(move);
    const Variation answer = look(game, effort, stop);
    game.undo();
    return graded(game, move, answer, best);
}

}  // namespace caro
