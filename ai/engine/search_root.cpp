// The top of the tree: which moves are considered, and one iteration over them.

#include <algorithm>

#include "ai/engine/search.hpp"

namespace caro::engine {
namespace {

std::vector<Square> picked(Position& position, Evaluator& evaluator, Danger danger) {
    const Experience none;
    MovePicker picker{position, evaluator, none, danger};
    std::vector<Square> moves;
    for (Square move = picker.next(); move != no_square; move = picker.next()) {
        moves.push_back(move);
    }
    return moves;
}

// Never empty while the game goes on: a lost side still blocks what it can.
std::vector<Square> moves_to_consider(Position& position, Evaluator& evaluator) {
    const Side side = position.to_move();
    if (position.board().stones() == 0) {
        return {square_at(position.board().size().centre())};
    }
    if (position.tally(side).has(Threat::five)) {
        return {position.threats(side, Threat::five)[0]};
    }
    const Danger worst = danger(position);
    std::vector<Square> moves = picked(position, evaluator, worst);
    if (moves.empty() && worst != Danger::none) {
        const SquareList targets =
            position.threats(opponent(side), worst == Danger::five ? Threat::five : Threat::winning_four);
        std::ranges::copy_if(targets, std::back_inserter(moves),
                             [&](Square target) { return !position.is_forbidden(target); });
    }
    if (moves.empty()) {
        moves = picked(position, evaluator, Danger::none);
    }
    if (moves.empty()) {
        for (const Cell cell : position.board().cells()) {
            if (position.is_empty(square_at(cell)) && !position.is_forbidden(square_at(cell))) {
                moves.push_back(square_at(cell));
            }
        }
    }
    return moves;
}

// Puts `best` first, in place of what was known of its move.
void promote(std::span<RootMove> moves, RootMove best) {
    const auto move =
        std::ranges::find(moves, best.line.front(), [](const RootMove& each) { return each.line.front(); });
    *move = std::move(best);
    std::rotate(moves.begin(), move, move + 1);
}

}  // namespace

Searcher::Searcher(Position position, SharedSearch& shared)
    : position_{std::move(position)}, shared_{shared}, evaluator_{shared.network, shared.kernel} {
    for (const Square move : moves_to_consider(position_, evaluator_)) {
        root_moves_.push_back({{move}});
    }
    root_moves_.front().score = evaluate();
}

double Searcher::draw_chance_after(Square move) {
    position_.play(move);
    const double chance = position_.board().full() ? 1 : evaluator_.draw_chance(position_);
    position_.undo();
    return chance;
}

bool Searcher::iterate(int depth, int lines) {
    if (position_.tally(position_.to_move()).has(Threat::five)) {
        root_moves_.front().score = win_in(1);
        return true;
    }
    const RootMove before = root_moves_.front();
    const std::size_t count = std::min<std::size_t>(lines, root_moves_.size());
    for (std::size_t first = 0; first < count && !stopped(); ++first) {
        search_with_aspiration(first, depth);
    }
    if (!stopped()) {
        std::ranges::stable_sort(std::span{root_moves_}.first(count), std::greater{}, &RootMove::score);
    }
    // A deeper search prunes differently, and may miss a win that is already proved.
    if (is_win(before.score) && !is_win(root_moves_.front().score)) {
        promote(root_moves_, before);
    }
    return !stopped();
}

// Expects a score near the last one, and widens the window each time that proves wrong.
void Searcher::search_with_aspiration(std::size_t first, int depth) {
    const Score expected = root_moves_[first].score;
    Score margin = depth < tuning::first_aspiration_depth || is_proved(expected) ? 2 * infinity
                                                                                 : tuning::aspiration_margin;
    Score alpha = std::max(expected - margin, -infinity);
    Score beta = std::min(expected + margin, infinity);
    while (true) {
        const Score score = search_root(first, alpha, beta, depth * one_ply);
        if (stopped() || (score > alpha && score < beta)) {
            return;
        }
        margin = is_proved(score) ? 2 * infinity : 2 * margin;
        if (score <= alpha) {
            alpha = std::max(score - margin, -infinity);
        } else {
            beta = std::min(score + margin, infinity);
        }
    }
}

// Searches the moves from `first` on, and brings each new best one to that place.
Score Searcher::search_root(std::size_t first, Score alpha, Score beta, Depth depth) {
    Node node{NodeType::principal, alpha, beta, depth, danger(position_)};
    TableEntry best{-infinity};
    const std::span moves = std::span{root_moves_}.subspan(first);
    const auto ends_root = [&](const Candidate& candidate) {
        const bool ended = ends_node(node, candidate, best);
        if (best.move == candidate.move) {
            promote(moves, {{plies_[0].line.begin(), plies_[0].line.end()}, best.score, depth});
        }
        return ended;
    };
    PutOff later;
    for (int index = 0; index < std::ssize(moves); ++index) {
        const Candidate candidate{moves[index].line.front(), index + 1};
        if (!put_off(node, candidate, later) && ends_root(candidate)) {
            return best.score;
        }
    }
    for (const Candidate& candidate : later) {
        if (ends_root(candidate)) {
            break;
        }
    }
    return best.score;
}

}  // namespace caro::engine
