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
          most_nodes{question.nodes.value_or(std::numeric_limits<std::uint64_t>::max())},
          time_{question.time},
          stop_{std::move(stop)} {}

    void play(Square square) {
        constexpr std::uint64_t nodes_between_checks = 1024;
        position.play(square);
        if (++nodes_ % nodes_between_checks == 0) {
            spent_ = nodes_ >= most_nodes || stop_.stop_requested() || (time_ && stopwatch.elapsed() >= *time_);
        }
    }

    bool spent() const { return spent_; }
    void give_up() {
        most_nodes = 0;
        spent_ = true;
    }
    std::uint64_t nodes() const { return nodes_; }

    SquareList empty_squares() const;

    // The legal ways to stop a five. Where there is none, a legal move that does not stop it.
    SquareList answers_to_five();

    Stopwatch stopwatch;
    engine::Position position;
    std::uint64_t most_nodes;

    // A shortcut has hidden a move, so a failure proves nothing.
    bool took_shortcut = false;

private:
    std::optional<std::chrono::milliseconds> time_;
    std::stop_token stop_;
    std::uint64_t nodes_ = 0;
    bool spent_ = false;
};

}  // namespace caro::solver
