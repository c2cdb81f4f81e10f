#pragma once

#include "game/session/wait_estimator.hpp"
#include "game/ui/screen.hpp"

namespace caro::ui {

// All of a new game but its rule: the players, the board and the clock, a tab each.
class SetupPanel {
public:
    SetupPanel(Context& context, GameSetup& setup)
        : context_{context}, setup_{setup}, estimator_{context.desk.mailbox} {}

    void draw();

private:
    enum class Tab : std::uint8_t { players, board, clock };

    void draw_players();
    void draw_computer(PlayerChoice& computer, bool in_detail);
    void draw_level(PlayerChoice& computer, bool in_detail) const;
    void draw_depth(PlayerChoice& computer, bool in_detail);
    void draw_board();
    void draw_clock();

    Context& context_;
    GameSetup& setup_;
    Tab tab_ = Tab::players;
    WaitEstimator estimator_;
};

}  // namespace caro::ui
