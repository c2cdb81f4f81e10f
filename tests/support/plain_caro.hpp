#pragma once

#include "ai/classic/caro_game.hpp"

namespace caro::testing {

// The slow twin of classic::CaroGame: it rescans the whole board for its moves and for every evaluation.
class PlainCaro {
public:
    static constexpr bool has_heuristic = true;

    PlainCaro(const Game& game, const classic::Settings& settings);

    static classic::Role root_role() { return classic::Role::max; }
    classic::MoveList moves();
    void play(classic::Move move);
    void undo(classic::Move move);
    classic::Outcome outcome() const { return outcome_; }
    classic::Score evaluate() const { return value(max_) - value(opponent(max_)); }
    static std::int64_t promise(classic::Move /*move*/, bool /*looking_ahead*/) { return 0; }
    static std::uint64_t key() { return 0; }

private:
    classic::Score value(Side side) const;
    Run run_through(Cell cell, Cell direction, Side side) const;
    bool is_near_a_stone(Cell cell) const;

    Rules rules_;
    classic::Settings settings_;
    Board board_;
    std::vector<Cell> cells_;
    Side max_;
    Side to_move_;
    classic::Outcome outcome_ = classic::Outcome::ongoing;
};

}  // namespace caro::testing
