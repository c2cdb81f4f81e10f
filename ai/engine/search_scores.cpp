// What a position is worth before it is searched: the network's score, and what this search adds to it.

#include "ai/engine/search.hpp"

namespace caro::engine {

// The noise depends only on the position, so that no search can pick the luckiest way to reach one.
Score Searcher::evaluate() {
    const int ply = position_.ply();
    const std::uint64_t chance = (position_.key() ^ shared_.seed) * 0x9e3779b97f4a7c15 >> 32;
    const Score judged =
        shared_.table.scores().look_up(position_.key(), [this] { return evaluator_.evaluate(position_); }) +
        static_cast<Score>(chance * (2 * shared_.noise + 1) >> 32) - shared_.noise;
    plies_[ply].judged = judged;
    if (ply == 0 || shared_.attacker) {
        return judged;
    }
    return tuning::smoothed(judged, -plies_[ply - 1].judged) +
           experience_.correction(position_.to_move(), position_.earlier_move(1));
}

// A four changes nothing until it is answered, so its node keeps the score from before it.
void Searcher::inherit_judgement() {
    plies_[position_.ply()].judged = -plies_[position_.ply() - 1].judged;
}

void Searcher::learn_from(const Node& node, const TableEntry& best, std::span<const Square> tried) {
    if (node.danger == Danger::five || shared_.attacker) {
        return;
    }
    const Side side = position_.to_move();
    if (best.move != no_square) {
        experience_.note_best(side, best.move, tried, node.depth);
    }
    // A bound shows an error only if the network's score lies beyond it.
    const Score judged = plies_[position_.ply()].judged;
    if (!is_proved(best.score) && (best.is_at_least(judged + 1) || best.is_at_most(judged))) {
        experience_.note_error(side, position_.earlier_move(1), best.score - judged, node.depth);
    }
}

}  // namespace caro::engine
