#pragma once

#include "game/ui/board_view.hpp"
#include "game/ui/input.hpp"

namespace caro::ui {

// Points at a cell with the mouse or with the arrow keys.
class BoardInput {
public:
    // The cell chosen in this frame, by a click, Enter or Space.
    std::optional<Cell> update(const BoardView& view, const Game& game, Input& input);

    // The keyboard's cursor and, with `preview`, a faint stone where the next one would go.
    void draw(const BoardView& view, const Game& game, bool preview) const;

private:
    std::optional<Cell> hovered_;
    std::optional<Cell> cursor_;
};

}  // namespace caro::ui
