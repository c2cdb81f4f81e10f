#pragma once

#include "ai/engine/tactics.hpp"
#include "ai/solver/solver.hpp"
#include "common/stopwatch.hpp"

namespace caro::solver {

using engine::Danger;
using engine::no_square;
using engine::Square;
using engine::SquareList;
using engine::Threat;

// More moves, or more jumps, than any board has room for.
inline constexpr int unlimited = 1000;

// The position that both searches walk, and what they may still spend on it.
class Probe {
public:
    Probe(const Game& game, const Question& question, std::stop_token stop)
        : position{game.board(), game.rules(), game.to_move(), game.size().cells() - game.board().stones()},
          limits_{.time = question.time, .nodes = question.nodes},
          stop_{std::move(stop)} {}

    void play(Square square) {
        constexpr std::uint64_t nodes_between_checks = 1024;
        position.play(square);
        if (++nodes_ % nodes_between_checks == 0) {
            check_budget();
        }
    }

    bool spent() const { return spent_; }
    std::uint64_t nodes() const { return nodes_; }
    const std::stop_token& stop() const { return stop_; }

    // Within the question's limits, lets what comes next take this many nodes; none for all that is left.
    void allow(std::optional<std::uint64_t> nodes);

    // Half of what is left, for work that is done elsewhere and then charged.
    Limits half_of_what_is_left() const;
    void charge(std::uint64_t nodes) { nodes_ += nodes; }

    SquareList empty_squares() const;

    // The legal ways to stop a five. Where there is none, a legal move that does not stop it.
    SquareList answers_to_five();

    Stopwatch stopwatch;
    engine::Position position;

    // A shortcut has hidden a move, so a failure proves nothing.
    bool took_shortcut = false;

private:
    void check_budget();

    Limits limits_;
    std::optional<std::uint64_t> allowed_until_;
    std::stop_token stop_;
    std::uint64_t nodes_ = 0;
    bool spent_ = false;
};

}  // namespace caro::solver
