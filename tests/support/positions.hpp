#pragma once

#include "ai/engine/position.hpp"
#include "board/game.hpp"

namespace caro::testing {

inline engine::Position position_of(const Game& game) {
    return {game.board(), game.rules(), game.to_move()};
}

}  // namespace caro::testing
