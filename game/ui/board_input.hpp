#pragma once

#include "game/ui/board_view.hpp"
#include "game/ui/input.hpp"

namespace caro::ui {

// Points at a cell with the mouse or with the arrow keys.
class BoardInput {
public:
    // Where the plain arrows step through a game, the cursor takes Shift.
    enum class Arrows : std::uint8_t { plain, with_shift };

    explicit BoardInput(Arrows arrows = Arrows::plain) : arrows_{arrows} {}

    std::optional<Cell> pointed() const { return cursor_ ? cursor_ : hovered_; }

    // The cell chosen in this frame, by a click, Enter or Space.
    std::optional<Cell> update(const BoardView& view, const Game& game, Input& input);

    // The keyboard's cursor and, with `preview`, a faint stone where the next one would go.
    void draw(const BoardView& view, const Game& game, bool preview) const;

private:
    Arrows arrows_;
    std::optional<Cell> hovered_;
    std::optional<Cell> cursor_;
};

}  // namespace caro::ui
