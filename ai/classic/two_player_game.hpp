#pragma once

#include <concepts>
#include <cstdint>

#include "board/geometry.hpp"
#include "common/fixed_vector.hpp"

namespace caro::classic {

// Always from MAX's point of view.
using Score = int;

// A win found p plies below the root scores win − p, so the quickest win and the slowest loss are preferred.
inline constexpr Score win = 1'000'000'000;
inline constexpr Score infinity = 2 * win;

constexpr bool is_decisive(Score score) {
    return score >= win - Size::most_cells || score <= -win + Size::most_cells;
}

// What a move means is up to its game.
using Move = std::int16_t;
inline constexpr Move no_move = -1;
using MoveList = FixedVector<Move, Size::most_cells>;

enum class Role : std::uint8_t { max, min };

inline constexpr Names<Role, 2> role_names{{"max", "min"}};

constexpr Role other(Role role) {
    return role == Role::max ? Role::min : Role::max;
}

enum class Outcome : std::uint8_t { ongoing, last_mover_won, draw };

// All that the searches ask of a game.
template <class G>
concept TwoPlayerGame = requires(G game, Move move, bool looking_ahead) {
    { game.root_role() } -> std::same_as<Role>;
    { game.moves() } -> std::same_as<MoveList>;
    game.play(move);
    game.undo(move);
    { game.outcome() } -> std::same_as<Outcome>;
    { game.evaluate() } -> std::same_as<Score>;
    // How good the move looks for its player; `looking_ahead` when the search will see the reply too.
    { game.promise(move, looking_ahead) } -> std::same_as<std::int64_t>;
    // The same for a position whatever the order of the moves that made it.
    { game.key() } -> std::same_as<std::uint64_t>;
    // Whether evaluate() means anything above the leaves, so that a shallower search can be tried first.
    { G::has_heuristic } -> std::convertible_to<bool>;
};

// Plays `move` for the lifetime of the object, so no path can forget to take it back.
template <TwoPlayerGame G>
class ScopedMove {
public:
    ScopedMove(G& game, Move move) : game_{game}, move_{move} { game_.play(move_); }
    ~ScopedMove() { game_.undo(move_); }
    ScopedMove(const ScopedMove&) = delete;
    ScopedMove& operator=(const ScopedMove&) = delete;

private:
    G& game_;
    Move move_;
};

// Where a node stands in the tree.
struct Level {
    int depth;  // plies left to search
    int ply;    // plies below the root
    Role role;

    constexpr Level below() const { return {depth - 1, ply + 1, other(role)}; }
};

// The best move of a node so far. Of equal moves the first is kept.
struct Choice {
    Score score;
    Move move = no_move;

    static constexpr Choice worst_for(Role role) { return {role == Role::max ? -infinity : infinity}; }

    constexpr void consider(Role role, Move candidate, Score value) {
        if (role == Role::max ? value > score : value < score) {
            *this = {value, candidate};
        }
    }
};

// α is what MAX can already get elsewhere on the path, β what MIN can.
struct Window {
    Score alpha = -infinity;
    Score beta = infinity;

    // Records that `role` can get `score` here. True once α ≥ β: the other player will avoid this node.
    constexpr bool narrow(Role role, Score score) {
        if (role == Role::max) {
            alpha = std::max(alpha, score);
        } else {
            beta = std::min(beta, score);
        }
        return alpha >= beta;
    }
};

}  // namespace caro::classic
