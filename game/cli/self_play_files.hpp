#pragma once

#include "ai/training/scored_game.hpp"

namespace caro::cli {

// Damaged records are skipped with a note. Throws InputError for a file that holds no game.
std::vector<training::ScoredGame> games_in(const std::vector<std::string>& files);

}  // namespace caro::cli
