#pragma once

#include "ai/solver/probe.hpp"
#include "common/large_array.hpp"

namespace caro::solver {

// Depth-first search for a win by continuous fours.
//
// Unrelated fours can be played in any combination, which is what makes a VCF slow to find. So a four that
// does not build on the one before it counts as a jump, and the jumps are limited.
class FourSearch {
public:
    explicit FourSearch(Probe& probe) : probe_{probe}, position_{probe.position} {}

    // The moves in which the side to move wins, the five included; 0 if no win was found.
    int find(int moves, int jumps);

    // Allows more and more jumps, until there is a win or a proof that there is none.
    int find_exactly(int moves);

    // Of the last win found: its moves, the last one first; and the cells on which one more stone of the
    // defender's could spoil it. Anywhere else, that stone loses in the same way.
    const std::vector<Square>& reversed_line() const { return line_; }
    const engine::Rows& zone() const { return zone_; }

private:
    struct Failure {
        std::uint64_t key : 44;
        std::uint64_t moves : 10;
        std::uint64_t jumps : 10;
    };

    int attack(int moves, int jumps, Square previous);
    int try_fours(int moves, int jumps, Square previous);
    int defend(int moves, int jumps, Square four);

    void mark(Square square) { zone_[engine::cell_of(square).y] |= 1U << engine::cell_of(square).x; }
    void mark_attack(Square four);
    void mark_fives();

    Probe& probe_;
    engine::Position& position_;
    LargeArray<Failure> failures_{1 << 16};
    std::vector<Square> line_;
    engine::Rows zone_{};
};

}  // namespace caro::solver
