#pragma once

#include <memory>
#include <string>
#include <vector>

#include "ai/classic/two_player_game.hpp"
#include "common/random.hpp"

namespace caro::classic {

// A game tree given in full, as exercises give it: "((3 5)(2 9))". A move is a child's place, from 0.
class ExplicitTree {
public:
    static constexpr bool has_heuristic = false;
    static constexpr int most_nodes = 1'500'000;
    static constexpr int deepest = 60;
    static constexpr int most_children = 500;
    static constexpr Score largest_value = 1'000'000;

    // Throws InputError, naming the line and the column.
    explicit ExplicitTree(std::string_view text, Role root = Role::max);

    // Whether some line opens with a bracket and then a number, as no game, graph or map does.
    static bool looks_like_one(std::string_view text);

    Role root_role() const { return root_role_; }
    MoveList moves() const;
    void play(Move move) { path_.push_back(here().first_child + move); }
    void undo(Move /*move*/) { path_.pop_back(); }
    static Outcome outcome() { return Outcome::ongoing; }
    Score evaluate() const { return here().value; }
    // Only leaves have values, and to look at one is to evaluate it.
    static std::int64_t promise(Move /*move*/, bool /*looking_ahead*/) { return 0; }
    std::uint64_t key() const { return mix_bits(path_[path_.size() - 1] + 1); }

    int height() const { return height_; }

    // The same tree with each node's children in the order that is best, or worst, for alpha-beta.
    std::string reordered(bool best_first) const;

    // Throws InputError if it would pass most_nodes.
    static std::string random_text(int branching, int depth, Random& random);

private:
    struct Node {
        int first_child;  // the children lie side by side
        int children;
        Score value;
    };
    class Parser;

    const Node& here() const { return (*nodes_)[path_[path_.size() - 1]]; }

    std::shared_ptr<const std::vector<Node>> nodes_;  // the root last
    Role root_role_;
    int height_ = 0;
    FixedVector<int, deepest + 1> path_;
};

static_assert(TwoPlayerGame<ExplicitTree>);

}  // namespace caro::classic
