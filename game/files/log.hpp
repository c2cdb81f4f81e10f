#pragma once

#include <string_view>

#include "ai/analysis/players.hpp"
#include "game/files/folders.hpp"

// The rotating log, caro.log in the state folder. Until it is opened, and if it cannot be, lines are dropped:
// no game should stop for its log.
namespace caro {

void open_log(const Folders& folders);
void log_move(const PlayerChoice& player, const Thought& thought);
void log_problem(const Message& problem);

}  // namespace caro
