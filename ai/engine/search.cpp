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

    Node node{type, alpha, beta, depth, danger(position_), shared_.table.probe(position_.key(), ply)};
    const bool trusted = node.known.depth >= depth || is_proved(node.known.score);
    if (!node.principal() && trusted && (node.known.is_at_least(beta) || node.known.is_at_most(alpha))) {
        return node.known.score;
    }

    if (node.danger == Danger::none && attack_has_lapsed()) {
        return largest_evaluation;
    }

    // A four changes nothing until it is answered, so its node keeps the evaluation from before it.
    node.evaluation = node.danger == Danger::five ? -plies_[ply - 1].evaluation : evaluate();
    plies_[ply].evaluation = node.evaluation;
    node.improving = ply >= 2 && node.evaluation > plies_[ply - 2].evaluation;

    if (const std::optional<Score> score = prune_node(node)) {
        return *score;
    }
    return search_moves(node);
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
std::optional<Score> Searcher::prune_node(const Node& node) {
    if (node.principal() || node.danger == Danger::five || is_proved(node.beta)) {
        return std::nullopt;
    }
    const bool refutable = node.known.is_at_most(node.beta - 1);
    if (node.danger == Danger::none && !refutable &&
        node.evaluation - tuning::futility_margin(node.depth) >= node.beta) {
        return node.evaluation;
    }
    if (node.depth <= tuning::deepest_razoring &&
        node.evaluation + tuning::razoring_margin(node.depth) < node.alpha) {
        return search_leaf(node.alpha, node.beta);
    }
    return std::nullopt;
}

Score Searcher::search_moves(Node& node) {
    const int ply = position_.ply();
    const int move_limit = tuning::move_count_limit(node.depth, node.improving);
    TableEntry best{-infinity, node.depth, no_square, Bound::at_most};
    int tried = 0;
    PutOff later;

    MovePicker picker{position_, evaluator_, node.danger, node.known.move};
    for (Square move = picker.next(); move != no_square; move = picker.next()) {
        if (shared_.attacker == position_.to_move() &&
            position_.state(*shared_.attacker, move).best_shape() < Shape::closed_three &&
            node.danger == Danger::none) {
            continue;
        }
        const Candidate candidate{move, ++tried, picker.shortfall()};
        if (!put_off(node, candidate, later) && ends_node(node, candidate, best)) {
            later.clear();
            break;
        }
        // Late moves are skipped only while one holds, so a loss is never claimed on part of the moves.
        if (tried >= move_limit && !is_loss(best.score)) {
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
    // A forced reply costs no depth.
    const Depth depth = node.danger == Danger::five ? node.depth : node.depth - one_ply;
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

Depth Searcher::reduction(const Node& node, const Candidate& candidate) const {
    const auto [move, move_number, shortfall] = candidate;
    if (move_number == 1 || node.depth < tuning::shallowest_reduction) {
        return 0;
    }
    Depth reduction = scaled_log(node.depth / one_ply) * scaled_log(move_number) / tuning::reduction_divisor;
    if (shortfall) {
        reduction += tuning::policy_reduction(*shortfall);
    }
    if (node.type == NodeType::expect_cut) {
        reduction += one_ply;
    } else if (node.principal()) {
        reduction -= one_ply;
    }
    // A four played only to put off a defence seldom changes anything.
    if (node.danger == Danger::winning_four &&
        position_.state(position_.to_move(), move).threat() == Threat::four) {
        reduction += one_ply;
    }
    return reduction;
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

// The noise depends only on the position, so the table stays consistent.
Score Searcher::evaluate() {
    const std::uint64_t chance = (position_.key() ^ shared_.seed) * 0x9e3779b97f4a7c15 >> 32;
    return shared_.table.scores().look_up(position_.key(),
                                          [this] { return evaluator_.evaluate(position_); }) +
           static_cast<Score>(chance * (2 * shared_.noise + 1) >> 32) - shared_.noise;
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
