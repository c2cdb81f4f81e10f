#pragma once

#include <optional>
#include <span>

#include "ai/classic/budget.hpp"
#include "ai/classic/two_player_game.hpp"

// Minimax and alpha-beta, as a textbook gives them.
namespace caro::classic {

// Hears of each step of a search. These empty calls compile to nothing.
struct NullObserver {
    void enter(Level /*level*/, Window /*window*/) {}
    void leaf(Score /*value*/) {}
    void recalled(Score /*value*/) {}
    void try_move(Move /*move*/) {}
    // A child has returned: the node's best value and its window are now these.
    void back_up(Score /*best*/, Window /*window*/) {}
    void cutoff(std::span<const Move> /*skipped*/) {}
};

// Alpha-beta with no help: moves as the game lists them, and no memory. See aids.hpp for the others.
struct NoAids {
    void order(auto& /*game*/, Level /*level*/, MoveList& /*moves*/) {}
    std::optional<Choice> recall(auto& /*game*/, Level /*level*/, Window /*window*/) { return std::nullopt; }
    void remember(auto& /*game*/, Level /*level*/, Window /*window*/, Choice /*best*/) {}
};

template <TwoPlayerGame G, class Observer>
class Search {
public:
    Search(G& game, Meter& meter, Observer& observer) : game_{game}, meter_{meter}, observer_{observer} {}

    Choice minimax(Level level) {
        enter(level, {});
        if (level.depth == 0 || game_.outcome() != Outcome::ongoing) {
            return leaf(level);
        }
        const MoveList moves = game_.moves();
        if (moves.empty()) {
            return leaf(level);
        }
        Choice best = Choice::worst_for(level.role);
        for (const Move move : moves) {
            const ScopedMove trial = try_move(move);
            best.consider(level.role, move, minimax(level.below()).score);
            observer_.back_up(best.score, {});
        }
        return best;
    }

    // Fail-soft: a node that is cut off returns the best value it saw, even outside the window.
    template <class Aids>
    Choice alpha_beta(Level level, const Window given, Aids& aids) {
        enter(level, given);
        if (level.depth == 0 || game_.outcome() != Outcome::ongoing) {
            return leaf(level);
        }
        if (const std::optional<Choice> known = aids.recall(game_, level, given)) {
            observer_.recalled(known->score);
            return *known;
        }
        MoveList moves = game_.moves();
        if (moves.empty()) {
            return leaf(level);
        }
        aids.order(game_, level, moves);

        Choice best = Choice::worst_for(level.role);
        Window window = given;
        for (const Move& move : moves) {
            const ScopedMove trial = try_move(move);
            const Score score = alpha_beta(level.below(), window, aids).score;
            best.consider(level.role, move, score);
            const bool refuted = window.narrow(level.role, score);
            observer_.back_up(best.score, window);
            if (refuted) {
                ++meter_.counts.cutoffs;
                observer_.cutoff({&move + 1, moves.end()});
                break;
            }
        }
        aids.remember(game_, level, given, best);
        return best;
    }

private:
    void enter(Level level, Window window) {
        meter_.count_node();
        observer_.enter(level, window);
    }

    ScopedMove<G> try_move(Move move) {
        observer_.try_move(move);
        return {game_, move};
    }

    Choice leaf(Level level) {
        Score value = 0;
        if (game_.outcome() == Outcome::ongoing) {
            value = game_.evaluate();
        } else if (game_.outcome() == Outcome::last_mover_won) {
            value = level.role == Role::min ? win - level.ply : level.ply - win;
        }
        ++meter_.counts.leaves;
        observer_.leaf(value);
        return {value};
    }

    G& game_;
    Meter& meter_;
    Observer& observer_;
};

}  // namespace caro::classic
