#pragma once

#include "board/game.hpp"
#include "game/ui/layout.hpp"

namespace caro::ui {

// A game's moves from left to right, with each variation on a row of its own.
class VariationTree {
public:
    // In a region of its own. `revision` says when to lay it out again. Returns the node that was clicked.
    std::optional<Game::NodeId> draw(Box box, const Game& game, int revision);

private:
    struct Placed {
        Game::NodeId node;
        int column;
        int row;
        int parent_row;
    };

    void lay_out(const Game& game);
    static bool draw_branch(const Game& game, const Placed& placed, ImVec2 origin);
    static void draw_node(const Game& game, const Placed& placed, Box box);

    std::vector<std::vector<Placed>> columns_;  // each from the top down
    int rows_ = 0;
    int revision_ = -1;
    std::optional<Game::NodeId> followed_;
};

}  // namespace caro::ui
