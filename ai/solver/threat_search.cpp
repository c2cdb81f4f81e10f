#include "ai/solver/threat_search.hpp"

namespace caro::solver {
namespace {

constexpr std::uint32_t impossible = 1U << 30;
constexpr std::size_t most_edges = 12'000'000;  // about 500 MB with their nodes

// A position that the evaluation likes for the attacker is guessed to be cheap to prove, and dear to refute.
std::uint32_t doubt(engine::Score for_attacker) {
    return static_cast<std::uint32_t>(std::clamp(12 - for_attacker / 80, 1, 30));
}

}  // namespace

ThreatSearch::ThreatSearch(Probe& probe, FourSearch& fours, Breadth breadth,
                           const engine::TranspositionTable* hints)
    : probe_{probe},
      position_{probe.position},
      fours_{fours},
      evaluator_{engine::shipped_network_for(position_.rules())},
      breadth_{breadth},
      hints_{hints},
      attacker_{position_.to_move()} {}

std::vector<Square> ThreatSearch::find(int moves) {
    const NodeId root = visit(moves);
    search(root, moves, {impossible, impossible});
    return nodes_[root].cost.win == 0 && !probe_.spent() ? line_from(root) : std::vector<Square>{};
}

// Works on the cheapest child until the node's costs reach the limit, when a sibling becomes the better bet.
void ThreatSearch::search(NodeId id, int moves, Cost limit) {
    while (nodes_[id].edge_count > 0 && !probe_.spent()) {
        Cost cost{impossible, 0};
        std::uint32_t second_best = impossible;
        std::size_t best = 0;
        for (const Edge& edge : edges_of(id)) {
            const Cost child = cost_of(edge);
            const bool settled = cost.loss == impossible || child.win == impossible;
            cost.loss = settled ? impossible : std::min(cost.loss + child.win, impossible - 1);
            second_best = std::min(second_best, std::max(child.loss, cost.win));
            if (child.loss < cost.win) {
                cost.win = child.loss;
                best = &edge - edges_.data();
            }
        }
        nodes_[id].cost = cost;
        if ((attacking() ? cost.win : cost.loss) == 0) {
            nodes_[id].length =
                static_cast<std::int16_t>(length_of(*edge_of_proof(id)) + (attacking() ? 1 : 0));
        }
        if (cost.win >= limit.win || cost.loss >= limit.loss) {
            return;
        }
        // A quarter over the second best saves going back and forth between the two.
        const Cost child_limit{
            limit.loss == impossible ? impossible : limit.loss - cost.loss + cost_of(edges_[best]).win,
            std::min(limit.win, second_best + second_best / 4 + 1)};
        const int moves_after = attacking() && moves != unlimited ? moves - 1 : moves;
        probe_.play(edges_[best].move);
        if (edges_[best].node == unvisited) {
            const NodeId child = visit(moves_after);
            edges_[best].node = child;
        }
        search(edges_[best].node, moves_after, child_limit);
        position_.undo();
    }
}

ThreatSearch::NodeId ThreatSearch::visit(int moves) {
    const auto [place, is_new] = visited_.try_emplace(position_.key() + moves, std::ssize(nodes_));
    if (!is_new) {
        return place->second;
    }
    const std::size_t first = edges_.size();
    int length = 0;
    if (attacking()) {
        length = add_threats(moves);
    } else {
        add_defences(moves);
    }
    // With no edges, either fours win, or the attack has run out, or the defender has no move and it is a
    // draw.
    const bool mover_wins = !attacking() || length > 0;
    const auto count = static_cast<std::int16_t>(edges_.size() - first);
    const Cost settled = mover_wins ? Cost{0, impossible} : Cost{impossible, 0};
    nodes_.push_back({count > 0 ? Cost{1, 1} : settled, static_cast<std::int32_t>(first), count,
                      static_cast<std::int16_t>(length)});
    if (edges_.size() > most_edges) {
        probe_.allow(0);
    }
    return place->second;
}

// Returns the length of a win by fours, in which case no threat is needed.
int ThreatSearch::add_threats(int moves) {
    if (const int length = fours_.find(moves, breadth_.jumps); length > 0 || moves < 2) {
        return length;
    }
    const std::size_t first = edges_.size();
    for (const Square move : attacking_candidates()) {
        if (!position_.is_forbidden(move)) {
            probe_.play(move);
            if (const std::optional<Cost> guess = guess_after_threat(moves - 1)) {
                edges_.push_back({*guess, unvisited, move, 0});
            }
            position_.undo();
        }
    }
    if (hints_ != nullptr) {
        favour_hinted_moves(std::span{edges_}.subspan(first));
    }
    return 0;
}

void ThreatSearch::favour_hinted_moves(std::span<Edge> edges) const {
    constexpr std::uint32_t handicap = 16;
    const engine::TableEntry here = hints_->probe(position_.key(), 0);
    for (Edge& edge : edges) {
        const bool wins = (here.is_at_least(engine::proved) && here.move == edge.move) ||
                          hints_->probe(position_.key_after(edge.move), 0).is_at_most(-engine::proved);
        edge.guess.loss *= wins ? 1 : handicap;
    }
}

SquareList ThreatSearch::attacking_candidates() {
    const Danger danger = engine::danger(position_);
    SquareList squares =
        danger == Danger::none ? probe_.empty_squares() : engine::defences(position_, danger);
    const std::size_t all = squares.size();
    if (danger == Danger::none) {
        squares.erase_if([&](Square square) {
            return position_.state(attacker_, square).best_shape() < breadth_.least_shape;
        });
    }
    // One or two moves are not worth the network's time.
    if (breadth_.logits && squares.size() > 2) {
        drop_unlikely(squares, *breadth_.logits);
    }
    probe_.took_shortcut = probe_.took_shortcut || squares.size() < all;
    return squares;
}

void ThreatSearch::drop_unlikely(SquareList& moves, int logits) {
    const engine::Rows rated = position_.candidate_rows();
    moves.erase_if([&](Square move) { return !engine::contains(rated, move); });
    const std::span<const std::int16_t> policy = evaluator_.policy(position_);
    int likeliest = std::numeric_limits<std::int16_t>::min();
    for (const Square move : moves) {
        likeliest = std::max<int>(likeliest, policy[move]);
    }
    moves.erase_if(
        [&](Square move) { return likeliest - policy[move] > logits * engine::Evaluator::logit_unit; });
}

// None if the move just played threatens nothing.
std::optional<ThreatSearch::Cost> ThreatSearch::guess_after_threat(int moves) {
    if (position_.tally(position_.to_move()).has(Threat::five)) {
        return std::nullopt;
    }
    position_.pass();
    const int length = fours_.find(moves, breadth_.jumps);
    position_.pass();
    if (length == 0) {
        return std::nullopt;
    }
    // A longer threat leaves more ways to answer it.
    return Cost{4,
                static_cast<std::uint32_t>(std::min(length + 1, 8)) * doubt(-evaluator_.evaluate(position_))};
}

// Of the answers that lose to fours, only the most stubborn is kept.
void ThreatSearch::add_defences(int moves) {
    const bool against_four = engine::danger(position_) == Danger::five;
    SquareList answers = against_four ? probe_.answers_to_five() : probe_.empty_squares();
    answers.erase_if([&](Square square) { return position_.is_forbidden(square); });
    if (!against_four && !answers.empty()) {
        position_.pass();
        const bool found = fours_.find(moves, breadth_.jumps) > 0;
        position_.pass();
        const Square any = answers[0];
        answers.erase_if([&](Square square) { return found && !engine::contains(fours_.zone(), square); });
        if (answers.empty()) {
            answers.push_back(any);
        }
    }
    Edge stubborn{{0, impossible}, unvisited, no_square, 0};
    for (const Square answer : answers) {
        probe_.play(answer);
        if (const int length = fours_.find(moves, breadth_.jumps); length == 0) {
            edges_.push_back({{2 * doubt(evaluator_.evaluate(position_)), 4}, unvisited, answer, 0});
        } else if (length > stubborn.length) {
            stubborn.move = answer;
            stubborn.length = static_cast<std::int16_t>(length);
        }
        position_.undo();
    }
    if (stubborn.move != no_square) {
        edges_.push_back(stubborn);
    }
}

// In a node that the attacker wins: its quickest win, or the longest defence.
const ThreatSearch::Edge* ThreatSearch::edge_of_proof(NodeId id) {
    const Edge* chosen = nullptr;
    for (const Edge& edge : edges_of(id)) {
        if (attacking()
                ? cost_of(edge).loss == 0 && (chosen == nullptr || length_of(edge) < length_of(*chosen))
                : chosen == nullptr || length_of(edge) > length_of(*chosen)) {
            chosen = &edge;
        }
    }
    return chosen;
}

std::vector<Square> ThreatSearch::line_from(NodeId id) {
    std::vector<Square> line;
    int length = nodes_[id].length;
    while (id != unvisited && nodes_[id].edge_count > 0) {
        const Edge& edge = *edge_of_proof(id);
        line.push_back(edge.move);
        position_.play(edge.move);
        id = edge.node;
        length = length_of(edge);
    }
    const std::size_t played = line.size();
    if (fours_.find_exactly(length) > 0) {
        line.insert(line.end(), fours_.reversed_line().rbegin(), fours_.reversed_line().rend());
    } else {
        line.clear();  // the time ran out just now
    }
    for (std::size_t count = 0; count < played; ++count) {
        position_.undo();
    }
    return line;
}

}  // namespace caro::solver
