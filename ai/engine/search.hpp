#pragma once

#include <atomic>
#include <functional>
#include <vector>

#include "ai/engine/claims.hpp"
#include "ai/engine/move_picker.hpp"
#include "ai/engine/transposition_table.hpp"
#include "ai/engine/tuning.hpp"

namespace caro::engine {

// What the threads of one search have in common.
struct SharedSearch {
    TranspositionTable& table;
    const BakedNetwork& network;
    const Kernel& kernel;
    std::function<bool(std::uint64_t nodes)> out_of_budget;
    std::uint64_t seed = 0;
    Score noise = 0;
    int longest_four_chain = 0;
    // For the solver: this side may make only threats. Such a search goes by the network alone, which finds
    // more proofs.
    std::optional<Side> attacker;
    std::unique_ptr<Claims> claims;  // none for a thread that is alone
    std::atomic<bool> stopped{false};
    alignas(64) std::atomic<std::uint64_t> nodes{
        0};  // written often, so away from what is read at every node
};

struct RootMove {
    std::vector<Square> line;  // starts with the move
    Score score = -infinity;
    Depth depth = 0;  // at which it got that score
};

// One thread's principal-variation search.
class Searcher {
public:
    Searcher(Position position, SharedSearch& shared);

    // Searches `depth` plies deep for the best `lines` moves. False if it was stopped; whatever it had
    // finished by then is kept.
    bool iterate(int depth, int lines);

    // Best first.
    const std::vector<RootMove>& root_moves() const { return root_moves_; }
    std::uint64_t nodes() const { return nodes_; }

    // The network's chance of a draw after a root move.
    double draw_chance_after(Square move);

private:
    static constexpr std::uint64_t nodes_between_checks = 256;

    // Each of the first may wait for the system to clear a new page of the table, so the time is checked at
    // each.
    static constexpr std::uint64_t slow_nodes = 1024;

    enum class NodeType : std::uint8_t { principal, expect_cut, expect_all };

    struct Node {
        NodeType type;
        Score alpha;
        Score beta;
        Depth depth;
        Danger danger;
        TableEntry known;

        bool principal() const { return type == NodeType::principal; }
    };

    struct Candidate {
        Square move;
        int number;                    // from 1
        std::optional<int> shortfall;  // of its logit; the root goes by its own order instead
    };

    using PutOff = FixedVector<Candidate, tuning::most_put_off>;

    struct PlyState {
        Score judged = 0;  // by the network alone
        FixedVector<Square, max_ply> line;
    };

    void search_with_aspiration(std::size_t first, int depth);
    Score search_root(std::size_t first, Score alpha, Score beta, Depth depth);

    Score search(NodeType type, Score alpha, Score beta, Depth depth);
    Score search_moves(Node& node);
    bool ends_node(Node& node, const Candidate& candidate, TableEntry& best);
    bool put_off(const Node& node, const Candidate& candidate, PutOff& later) const;
    bool takes_claims(const Node& node) const {
        return shared_.claims && node.depth >= tuning::shallowest_claim;
    }
    Score search_move(const Node& node, const Candidate& candidate);
    bool attack_has_lapsed();
    std::optional<Score> prune_node(const Node& node, Score evaluation);
    void look_for_fours(Node& node);
    void learn_from(const Node& node, const TableEntry& best, std::span<const Square> tried);
    Depth cost(const Node& node, const Candidate& candidate) const;
    Depth reduction(const Node& node, const Candidate& candidate) const;

    Score search_leaf(Score alpha, Score beta);
    Score stand_or_attack(Score evaluation, Score beta);
    Score attack_with_fours(int fours_left);
    Score defend_against_four(int fours_left);

    void extend_line(Square move);
    std::optional<Score> settled_score();
    Score evaluate();
    void inherit_judgement();
    void play(Square move);
    bool stopped() const { return shared_.stopped.load(std::memory_order_relaxed); }

    Position position_;
    SharedSearch& shared_;
    Evaluator evaluator_;
    Experience experience_;
    std::vector<RootMove> root_moves_;
    std::vector<PlyState> plies_{max_ply + 1};
    std::uint64_t nodes_ = 0;
};

}  // namespace caro::engine
