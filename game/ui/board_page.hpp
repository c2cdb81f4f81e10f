#pragma once

#include "game/session/board_marks.hpp"
#include "game/ui/board_input.hpp"
#include "game/ui/screen.hpp"

// What the screens with one large board and a panel beside it have in common.
namespace caro::ui {

struct BoardPage {
    // The board is as large as it can be. `gutter` is kept free at its left.
    BoardPage(Box area, Size size, float panel_width, float gutter = 0);

    Box panel;
    Box gutter;
    BoardView view;
};

// Starts the panel's top row with the way back, and leaves room at its right for `tools` calls of tool().
void start_tools(Context& context, int tools);
bool tool(const std::string& name, const char* glyph, const char* shortcut, bool on = false);

// The tool that takes a game to the analysis board. True if it was chosen, by a click or by its key.
bool analyse_tool(const Input& input);

// A move that is offered rather than played.
void draw_suggestion(const BoardView& view, Cell cell, Side side);

void draw_marks(const BoardView& view, const BoardMarks& marks);

// The stones of a line to come, faint and numbered.
void draw_variation(const BoardView& view, const Game& game, std::span<const Cell> moves);

// Draws the newest stone stroke by stroke, and plays its sound.
class MoveEffects {
public:
    void announce(Context& context, const Game& game, bool good_news);
    void draw_position(const BoardView& view, const Game& game, bool numbered);

private:
    std::optional<double> moved_at_ = -1;  // none between a move and the first frame that shows it
};

// The moves of a game in two columns. Returns the ply that was clicked.
class MoveList {
public:
    using Decorate = std::function<void(int ply, Box box)>;

    std::optional<int> draw(const Game& game, const Decorate& decorate = {});

private:
    int listed_ply_ = -1;
};

// First, back, forward and last, with their keys and the mouse wheel over the board. Returns the plies to go.
int draw_step_buttons(Context& context, const Game& game, const BoardView& view);

}  // namespace caro::ui
