#pragma once

#include <filesystem>
#include <optional>

#include "game/text/translation.hpp"

namespace caro::ui {

// Opens the window, on `file` if there is one, and returns when it is closed.
// Throws InputError when there is no display.
void run(const std::optional<std::filesystem::path>& file, std::optional<Language> language);

}  // namespace caro::ui
