#include "game/ui/board_input.hpp"

namespace caro::ui {

std::optional<Cell> BoardInput::update(const BoardView& view, const Game& game, Input& input) {
    const std::optional<Cell> before = std::exchange(hovered_, view.hovered_cell());
    if (!input.claim_arrows() || (hovered_ && hovered_ != before) ||
        (cursor_ && !game.size().contains(*cursor_))) {
        cursor_.reset();
    }
    if (hovered_ && ImGui::IsMouseClicked(ImGuiMouseButton_Left)) {
        return hovered_;
    }
    if (!input.claim_arrows()) {
        return std::nullopt;
    }
    for (const auto& [key, step] :
         {std::pair{Key::left, Cell{-1, 0}}, {Key::right, {1, 0}}, {Key::up, {0, 1}}, {Key::down, {0, -1}}}) {
        if (input.pressed({key, false, arrows_ == Arrows::with_shift})) {
            const Cell next = cursor_ ? *cursor_ + step : game.last_move().value_or(game.size().centre());
            cursor_ = game.size().contains(next) ? next : cursor_;
        }
    }
    return input.pressed(Key::enter) || input.pressed(Key::space) ? cursor_ : std::nullopt;
}

void BoardInput::draw(const BoardView& view, const Game& game, bool preview) const {
    if (const std::optional<Cell> cell = pointed(); preview && cell && game.is_legal(*cell)) {
        view.draw_stone(*cell, game.to_move(), 0.3F);
    }
    if (cursor_) {
        view.draw_frame(*cursor_, theme().accent);
    }
}

}  // namespace caro::ui
