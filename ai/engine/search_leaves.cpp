// Where the depth runs out, the search goes on through forcing fours only.

#include "ai/engine/search.hpp"

namespace caro::engine {
namespace {

// A chain of fours builds on its own stones, so each lies on a line with the one before it.
bool continues(Square previous, Square next) {
    const int dx = std::abs(cell_of(previous).x - cell_of(next).x);
    const int dy = std::abs(cell_of(previous).y - cell_of(next).y);
    return std::max(dx, dy) <= 2 || share_a_five(previous, next);
}

}  // namespace

Score Searcher::search_leaf(Score alpha, Score beta) {
    if (const std::optional<Score> score = settled_score()) {
        return *score;
    }
    if (danger(position_) == Danger::five) {
        inherit_judgement();
        Score best = loss_in(position_.ply() + 2);
        for (const Square block : defences(position_, Danger::five)) {
            if (best < beta && !position_.is_forbidden(block)) {
                play(block);
                best = std::max(best, -search_leaf(-beta, -std::max(alpha, best)));
                position_.undo();
            }
        }
        return best;
    }
    return stand_or_attack(evaluate(), beta);
}

Score Searcher::stand_or_attack(Score evaluation, Score beta) {
    return evaluation >= beta ? evaluation
                              : std::max(evaluation, attack_with_fours(shared_.longest_four_chain));
}

// A proved win for the side to move, or −infinity.
Score Searcher::attack_with_fours(int fours_left) {
    const Side attacker = position_.to_move();
    // In renju a plain four can win, by forcing X onto a forbidden cell.
    const Threat least =
        position_.rules().has_forbidden_moves(opponent(attacker)) ? Threat::four : Threat::four_plus;
    if (!position_.tally(attacker).has_at_least(least) || fours_left == 0 || position_.ply() + 2 >= max_ply) {
        return -infinity;
    }
    const bool first = fours_left == shared_.longest_four_chain;
    const bool must_block = danger(position_) == Danger::five;
    const Square previous = position_.earlier_move(2);
    for (const Square four :
         must_block ? defences(position_, Danger::five) : position_.threats(attacker, least)) {
        const bool useful = must_block ? makes_a_four(position_, four) : first || continues(previous, four);
        if (!useful || position_.is_forbidden(four) || stopped()) {
            continue;
        }
        play(four);
        const Score score = -defend_against_four(fours_left - 1);
        position_.undo();
        if (is_win(score)) {
            return score;
        }
    }
    return -infinity;
}

// A proved loss for the side to move, or +infinity.
Score Searcher::defend_against_four(int fours_left) {
    if (danger(position_) != Danger::five) {
        return infinity;  // a doubtful four that was none
    }
    Score longest = loss_in(position_.ply() + 2);
    for (const Square block : defences(position_, Danger::five)) {
        if (position_.is_forbidden(block)) {
            continue;
        }
        play(block);
        const int plies = plies_to_plain_win(position_);
        longest =
            std::max(longest, -(plies > 0 ? win_in(position_.ply() + plies) : attack_with_fours(fours_left)));
        position_.undo();
        if (!is_loss(longest)) {
            break;
        }
    }
    return longest;
}

}  // namespace caro::engine
