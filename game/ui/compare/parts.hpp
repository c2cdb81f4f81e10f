#pragma once

#include "game/ui/board_input.hpp"
#include "game/ui/screen.hpp"
#include "game/ui/tree_view.hpp"

// The parts of the Compare screen.
namespace caro::ui {

// The game, its position and how it is evaluated.
class PositionPanel {
public:
    explicit PositionPanel(Context& context) : context_{context} {}

    // The Evaluation tab has a board of its own, and is for Caro alone.
    void draw(bool beside_evaluation);

private:
    void draw_caro(CompareSetup& setup, bool with_board);
    void draw_tic_tac_toe(CompareSetup& setup);
    void draw_tree(CompareSetup& setup);
    void draw_board_buttons();

    Context& context_;
    std::function<void()> command_;  // waits until the edits to the set-up have been applied
    int random_branching_ = 3;
    int random_depth_ = 3;
};

class RaceTab {
public:
    explicit RaceTab(Context& context) : context_{context} {}

    void draw(Box area);

private:
    void draw_controls();
    void draw_status() const;
    void draw_chart_card(const RaceReport& report);

    Context& context_;
    bool chart_of_time_ = false;
    std::size_t laps_shown_ = 0;
};

class TreeTab {
public:
    explicit TreeTab(Context& context) : context_{context} {}

    void draw(Box area);

private:
    void draw_controls();
    void draw_tree(TreeWalk& walk);
    void draw_walk_footer(TreeWalk& walk);
    void draw_practice_footer(TreeWalk& walk);

    Context& context_;
    TreeView view_;
    const classic::Trace* shown_ = nullptr;
    std::string typed_value_;
    bool focus_on_value_ = false;
    std::optional<Practice::Mistake> mistake_;
    bool all_right_ = false;
};

class EvaluationTab {
public:
    explicit EvaluationTab(Context& context) : context_{context} {}

    void draw(Box area);

private:
    void draw_sums();
    void draw_runs(const BoardView& view) const;
    void draw_candidates(const BoardView& view) const;

    Context& context_;
    BoardInput pointer_;
    bool show_candidates_ = false;
};

// Each fills a box, and returns the cell that was clicked.
std::optional<Cell> draw_small_board(Box box, const Game& game);
std::optional<Cell> draw_small_board(Box box, const classic::TicTacToe& game);

}  // namespace caro::ui
