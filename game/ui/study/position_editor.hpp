#pragma once

#include "game/ui/board_page.hpp"

namespace caro::ui {

// Sets up a position for the analysis board, stone by stone.
class PositionEditor {
public:
    explicit PositionEditor(const Game& game) : draft_{game.rules(), game.board(), game.to_move()} {}

    // False once it is done with, one way or the other.
    bool draw(Context& context, Box area);

private:
    enum class Brush : std::uint8_t { x, o, eraser };

    void draw_choices();

    Draft draft_;
    Brush brush_ = Brush::x;
    BoardInput pointer_;
};

}  // namespace caro::ui
