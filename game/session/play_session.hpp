#pragma once

#include <memory>

#include "game/files/saved_game.hpp"
#include "game/session/desk.hpp"
#include "game/session/job.hpp"

namespace caro {

// A game being played, against the computer or between two people. Every command is safe at any moment: one
// that does not apply does nothing, or says why. The game is stored after each change.
class PlaySession {
public:
    // Picks up the stored game, if there is one. The computer waits for resume().
    // An answer takes at least `shortest_thought`, so that a person sees the two moves one after the other.
    PlaySession(Desk& desk, std::uint64_t seed, std::chrono::milliseconds shortest_thought = {});

    // A game that is replaced goes to the user's folder of games.
    void start(const GameSetup& setup);
    void rematch();  // the sides change over
    bool open(const std::filesystem::path& path);
    void save_as(const std::filesystem::path& path);

    // The computer thinks only while the game is on screen.
    void resume();
    void pause() { job_.cancel(); }

    void play(Cell cell);
    void undo();
    void redo() { go_to(game().ply() + 1); }
    void go_to(int ply);
    void ask_for_hint();
    void move_now() { job_.hurry(); }
    void resign();

    const Game& game() const { return saved_.game; }
    const GameSetup& setup() const { return saved_.setup; }
    RunningScore score() const;
    Message name_of(Side side) const;
    bool is_computer(Side side) const { return setup().against_computer && side != setup().own_side; }
    bool awaits_person() const { return !game().over() && !is_computer(game().to_move()); }
    bool in_progress() const { return !game().over() && (game().board().stones() > 0 || game().can_redo()); }
    bool can_undo() const;
    bool thinking() const { return job_.running(); }

    // The search that is running, or else the last one.
    const std::optional<Thought>& thought() const { return thought_; }
    std::optional<Cell> hint() const { return hint_; }

    // Fives and overlines on the board that do not win, and renju's forbidden cells.
    const std::vector<LongRun>& discounted_runs() const { return discounted_runs_; }
    const std::vector<Cell>& forbidden_cells() const { return forbidden_cells_; }

    // Called after each new stone or resignation, but not on undo or redo.
    std::function<void()> on_played = [] {};

private:
    std::filesystem::path stored_path() const { return desk_.folders.data / "current-game.json"; }

    Game named_game() const;
    void replace_game(SavedGame next);
    void apply_move(Cell cell);
    void changed();
    void refresh_marks();
    void think(std::shared_ptr<Player> player, const Limits& limits, std::function<void(const Thought&)> use);

    Desk& desk_;
    Random random_;
    std::chrono::milliseconds shortest_thought_;
    SavedGame saved_;
    bool modified_ = false;  // holds moves that no file of the user's has
    std::shared_ptr<Player> computer_;
    int computer_threads_ = 0;
    std::optional<Thought> thought_;
    std::optional<Cell> hint_;
    std::vector<LongRun> discounted_runs_;
    std::vector<Cell> forbidden_cells_;
    Job job_;
};

}  // namespace caro
