#include "ai/engine/search.hpp"

namespace caro::engine {
namespace {

// ln(n) in sixteenths, written without floating point so that every platform searches the same tree.
constexpr int scaled_log(unsigned n) {
    const int whole = static_cast<int>(std::bit_width(n)) - 1;
    return (16 * whole + static_cast<int>((n << 4 >> whole) & 15)) * 11 / 16;
}

}  // namespace

Score Searcher::search(NodeType type, Score alpha, Score beta, Depth depth) {
    const int ply = position_.ply();
    plies_[ply].line.clear();
    const TableEntry known = shared_.table.probe(position_.key(), ply);
    const bool trusted = known.depth >= depth || is_proved(known.score);
    if (type != NodeType::principal && trusted && (known.is_at_least(beta) || known.is_at_most(alpha))) {
        return known.score;
    }
    if (depth <= 0) {
        return search_leaf(alpha, beta);
    }
    if (const std::optional<Score> score = settled_score()) {
        return *score;
    }

    // Nothing here can beat a quicker win that is already known.
    alpha = std::max(alpha, loss_in(ply + 2));
    beta = std::min(beta, win_in(ply + 3));
    if (alpha >= beta) {
        return alpha;
    }

    Node node{type, alpha, beta, depth, danger(position_), known};
    if (node.danger == Danger::none && attack_has_lapsed()) {
        return largest_evaluation;
    }
    if (node.danger == Danger::five) {
        inherit_judgement();
    } else if (const std::optional<Score> score = prune_node(node, evaluate())) {
        return *score;
    } else {
        look_for_fours(node);
        if (known.move == no_square && type != NodeType::expect_all && depth >= tuning::shallowest_unproven) {
            node.depth -= tuning::unproven_reduction;
        }
    }
    return node.known.is_at_least(std::max(beta, proved)) ? node.known.score : search_moves(node);
}

bool Searcher::attack_has_lapsed() {
    if (shared_.attacker != opponent(position_.to_move())) {
        return false;
    }
    position_.pass();
    const bool threatens = is_win(attack_with_fours(shared_.longest_four_chain));
    position_.pass();
    return !threatens;
}

// Ends a node whose evaluation is so far from the window that a search would hardly bring it back.
std::optional<Score> Searcher::prune_node(const Node& node, Score evaluation) {
    if (node.principal() || is_proved(node.beta)) {
        return std::nullopt;
    }
    if (node.danger == Danger::none && evaluation - tuning::futility_margin(node.depth) >= node.beta) {
        return evaluation;
    }
    if (node.depth <= tuning::deepest_razoring &&
        evaluation + tuning::razoring_margin(node.depth) < node.alpha) {
        return stand_or_attack(evaluation, node.beta);
    }
    return std::nullopt;
}

// A node skips its unlikely moves, so without this it could miss a win that it would have seen as a leaf.
void Searcher::look_for_fours(Node& node) {
    if (node.known.bound != Bound::none) {
        return;
    }
    if (const Score score = attack_with_fours(shared_.longest_four_chain); is_win(score)) {
        node.known = {score, node.depth, no_square, Bound::at_least};
        shared_.table.store(position_.key(), position_.ply(), node.known);
    }
}

Score Searcher::search_moves(Node& node) {
    const int ply = position_.ply();
    const auto move_limit = static_cast<std::size_t>(tuning::move_count_limit(node.depth, node.principal()));
    TableEntry best{-infinity, node.depth, no_square, Bound::at_most};
    SquareList tried;
    PutOff later;

    // With a win in hand, the moves serve only to find its line, or a quicker one.
    if (node.known.is_at_least(std::max(node.alpha + 1, proved))) {
        best = {node.known.score, node.depth, no_square, Bound::at_least};
        node.alpha = best.score - 1;
    }

    MovePicker picker{position_, evaluator_, experience_, node.danger, node.known.move};
    for (Square move = picker.next(); move != no_square; move = picker.next()) {
        if (shared_.attacker == position_.to_move() &&
            position_.state(*shared_.attacker, move).best_shape() < Shape::closed_three &&
            node.danger == Danger::none) {
            continue;
        }
        tried.push_back(move);
        const Candidate candidate{move, static_cast<int>(tried.size()), picker.shortfall()};
        if (!put_off(node, candidate, later) && ends_node(node, candidate, best)) {
            later.clear();
            break;
        }
        // Late moves are skipped only while one holds, so a loss is never claimed on part of the moves.
        if (tried.size() >= move_limit && !is_loss(best.score)) {
            break;
        }
    }
    for (const Candidate& candidate : later) {
        if (ends_node(node, candidate, best)) {
            break;
        }
    }

    if (stopped()) {
        return 0;
    }
    if (best.score == -infinity) {
        // No defence; or, with no danger, nothing near but forbidden cells.
        return node.danger == Danger::none ? 0 : loss_in(ply + (node.danger == Danger::five ? 2 : 4));
    }
    learn_from(node, best, tried);
    shared_.table.store(position_.key(), ply, best);
    return best.score;
}

// Searches a move and notes it in `best`. True if the node needs no more.
bool Searcher::ends_node(Node& node, const Candidate& candidate, TableEntry& best) {
    const Score score = search_move(node, candidate);
    if (stopped()) {
        return true;
    }
    best.score = std::max(best.score, score);
    if (score > node.alpha) {
        best.move = candidate.move;
        best.bound = score >= node.beta ? Bound::at_least : Bound::exact;
        node.alpha = score;
        if (node.principal()) {
            extend_line(candidate.move);
        }
    }
    return score >= node.beta;
}

// Every thread searches a node's first move, since the others depend on its score.
bool Searcher::put_off(const Node& node, const Candidate& candidate, PutOff& later) const {
    if (!takes_claims(node) || candidate.number == 1 || later.size() == tuning::most_put_off ||
        !shared_.claims->has(position_.key_after(candidate.move))) {
        return false;
    }
    later.push_back(candidate);
    return true;
}

// The first move gets the full window. The others only have to be shown no better: with a null window, and
// at first less deeply.
Score Searcher::search_move(const Node& node, const Candidate& candidate) {
    const auto [move, move_number, shortfall] = candidate;
    const Depth depth = node.depth - cost(node, candidate);
    const Depth reduced = std::max(depth - reduction(node, candidate), std::min(depth, one_ply));
    const Score alpha = node.alpha;
    const NodeType scout = node.type == NodeType::expect_cut ? NodeType::expect_all : NodeType::expect_cut;

    play(move);
    const bool claimed = move_number > 1 && takes_claims(node);
    if (claimed) {
        shared_.claims->add(position_.key());
    }
    Score score = infinity;
    if (reduced < depth) {
        score = -search(NodeType::expect_cut, -alpha - 1, -alpha, reduced);
    }
    if (score > alpha && (!node.principal() || move_number > 1)) {
        score = -search(scout, -alpha - 1, -alpha, depth);
    }
    if (score > alpha && node.principal() && (move_number == 1 || score < node.beta)) {
        score = -search(NodeType::principal, -node.beta, -alpha, depth);
    }
    if (claimed) {
        shared_.claims->remove(position_.key());
    }
    position_.undo();
    return score;
}

// The less choice there is, the less depth a move costs. A forced reply costs none.
Depth Searcher::cost(const Node& node, const Candidate& candidate) const {
    if (node.danger == Danger::five) {
        return 0;
    }
    const bool first = candidate.number == 1 && position_.ply() > 0;
    const bool defends = node.danger == Danger::winning_four && !makes_a_four(position_, candidate.move);
    return one_ply - (first ? tuning::discount : 0) - (defends ? tuning::discount : 0);
}

Depth Searcher::reduction(const Node& node, const Candidate& candidate) const {
    const auto [move, move_number, shortfall] = candidate;
    if (move_number == 1 || node.depth < tuning::shallowest_reduction) {
        return 0;
    }
    int parts = tuning::late_move_reduction(scaled_log(node.depth / one_ply), scaled_log(move_number));
    if (shortfall) {
        parts += tuning::policy_reduction(*shortfall);
    }
    if (node.type == NodeType::expect_cut) {
        parts += tuning::reduction_where_a_cut_is_expected;
    } else if (node.principal()) {
        parts += tuning::reduction_on_the_principal_line;
    }
    if (node.danger == Danger::none && makes_a_four(position_, move)) {
        parts += tuning::reduction_of_a_four;
    }
    return parts * one_ply / tuning::reduction_parts;
}

void Searcher::extend_line(Square move) {
    auto& line = plies_[position_.ply()].line;
    line.clear();
    line.push_back(move);
    for (const Square reply : plies_[position_.ply() + 1].line) {
        line.push_back(reply);
    }
}

// The score of a position that needs no search, or can have none.
std::optional<Score> Searcher::settled_score() {
    if (const int plies = plies_to_plain_win(position_); plies > 0) {
        return win_in(position_.ply() + plies);
    }
    if (position_.board().full()) {
        return 0;
    }
    return position_.ply() >= max_ply ? std::optional{evaluate()} : std::nullopt;
}

// Every position that the search enters comes through here, and is counted once.
void Searcher::play(Square move) {
    shared_.table.prefetch(position_.key_after(move));
    position_.play(move);
    ++nodes_;
    const bool due = nodes_ % nodes_between_checks == 0;
    if ((due || nodes_ < slow_nodes) &&
        shared_.out_of_budget(due ? shared_.nodes.fetch_add(nodes_between_checks) + nodes_between_checks
                                  : 0)) {
        shared_.stopped = true;
    }
}

}  // namespace caro::engine
