#pragma once

#include "ai/analysis/puzzles.hpp"
#include "game/session/board_marks.hpp"
#include "game/session/job.hpp"

namespace caro {

// One "win in N" puzzle at a time. Any move that still wins by force is accepted, and answered with the most
// stubborn defence.
class PuzzleSession {
public:
    enum class State : std::uint8_t { to_move, checking, refuted, solved };

    // Starts at the first puzzle that has not been solved.
    PuzzleSession(Desk& desk, std::span<const WinPuzzle> puzzles,
                  std::chrono::milliseconds shortest_thought = {});

    void choose_rule(Variant variant);
    void choose(int number);
    void next();  // that has not been solved

    void play(Cell cell);
    void try_again();  // from before a wrong move, or else from the start
    void ask_for_hint();

    // Those under the rule in use, and the place of the current one among them.
    std::span<const WinPuzzle> puzzles() const { return listed_; }
    int number() const { return number_; }
    const WinPuzzle& puzzle() const { return listed_[number_]; }
    std::optional<PuzzleMark> mark_of(int number) const;

    const Game& game() const { return game_; }
    State state() const { return state_; }
    int moves_left() const { return moves_left_; }
    int moves_made() const { return (game_.ply() - static_cast<int>(puzzle().moves.size()) + 1) / 2; }
    std::optional<Cell> hint() const { return hint_; }
    bool helped() const { return helped_; }

    std::function<void()> on_played = [] {};

private:
    void note(PuzzleMark mark);

    Desk& desk_;
    std::span<const WinPuzzle> all_;
    std::chrono::milliseconds shortest_thought_;
    std::span<const WinPuzzle> listed_;
    std::vector<std::uint64_t> ids_;
    int number_ = 0;
    Game game_;
    State state_ = State::to_move;
    int moves_left_ = 0;
    int ply_before_move_ = 0;
    std::optional<Cell> hint_;
    bool helped_ = false;
    Job job_;
};

}  // namespace caro
