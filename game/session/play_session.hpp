#pragma once

#include <memory>

#include "game/files/saved_game.hpp"
#include "game/session/board_marks.hpp"
#include "game/session/game_clock.hpp"
#include "game/session/game_keeper.hpp"
#include "game/session/job.hpp"

namespace caro {

// A game being played, by people or computers. Every command is safe at any moment: one that does not apply
// does nothing, or says why. The game is stored, and kept in the library, after each change.
class PlaySession {
public:
    // Picks up the stored game, if there is one. The computer waits for resume().
    // An answer takes at least `shortest_thought`, so that a person sees the two moves one after the other.
    PlaySession(Desk& desk, std::uint64_t seed, std::chrono::milliseconds shortest_thought = {});
    ~PlaySession();

    void start(const GameSetup& setup);
    void rematch();  // the sides change over

    // The person takes the side to move, against the computer of the settings.
    void start_from(const Game& position);

    // The computer thinks, and the clocks run, only while the game is on screen.
    void resume();
    void pause();

    // Ends the game if a clock has run out.
    void check_clock();

    void play(Cell cell);
    void undo();
    void redo() { go_to(game().ply() + 1); }
    void go_to(int ply);
    void ask_for_hint();
    void move_now() { job_.hurry(); }
    void resign();

    // In Swap2: takes a side or, with none, makes the second offer.
    void choose_side(std::optional<Side> side);

    // Between two computers. After an outside engine's failure the game is held too.
    void hold(bool held);
    void step();
    void replace_failed_engine();

    const Game& game() const { return saved_.game; }
    const GameSetup& setup() const { return saved_.setup; }
    Stage stage() const { return saved_.stage; }
    Side own_side() const { return saved_.swapped ? opponent(setup().own_side) : setup().own_side; }

    // Whose player must do something: during Swap2, not always the side to move.
    Side acting_side() const;

    RunningScore score() const;
    Message name_of(Side side) const;
    bool is_computer(Side side) const;
    const PlayerChoice& computer_of(Side side) const {
        return side == own_side() ? setup().first_computer : setup().computer;
    }
    bool awaits_person() const {
        return !game().over() && stage() != Stage::dealing && !is_computer(acting_side());
    }
    bool awaits_choice() const { return stage() == Stage::first_choice || stage() == Stage::second_choice; }
    bool in_progress() const { return !game().over() && (game().board().stones() > 0 || game().can_redo()); }
    bool can_undo() const;
    bool thinking() const { return job_.running(); }
    bool held() const { return held_; }
    bool engine_failed() const { return engine_failed_; }
    const GameClock& clock() const { return clock_; }

    // The search that is running, or else the last one.
    const std::optional<Thought>& thought() const { return thought_; }
    std::optional<Cell> hint() const { return hint_; }
    const BoardMarks& marks() const { return marks_; }

    // With the computers' names and the date, as it is saved.
    Game named_game() const;

    // Called after each new stone or the game's end, but not on undo or redo.
    std::function<void()> on_played = [] {};
    std::function<GameClock::Time()> now = Stopwatch::Clock::now;

private:
    struct Computer {
        std::shared_ptr<Player> player;
        int threads = 0;
    };

    std::filesystem::path stored_path() const { return desk_.folders.data / "current-game.json"; }

    void begin(const GameSetup& setup, RunningScore score);
    void replace_game(SavedGame next);
    void apply_move(Cell cell);
    void apply_choice(std::optional<Side> side);
    void enter_stage(Stage stage);
    void declare_loss(Ending ending, Side loser);
    void played();
    void changed();
    void store();

    // In play_session_computer.cpp.
    void start_computer();
    void apply_opening(std::span<const Cell> stones, Stage next);
    void deal_opening();
    void decide_swap2();
    Limits limits_of(Side side) const;
    void think(std::shared_ptr<Player> player, const Limits& limits, std::function<void(const Thought&)> use);

    Desk& desk_;
    Random random_;
    std::chrono::milliseconds shortest_thought_;
    SavedGame saved_;
    GameKeeper keeper_;
    GameClock clock_;
    bool held_ = false;
    bool engine_failed_ = false;
    PerSide<Computer> computers_;
    std::optional<Thought> thought_;
    std::optional<Cell> hint_;
    BoardMarks marks_;
    Job job_;
};

}  // namespace caro
