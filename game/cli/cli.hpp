#pragma once

#include <filesystem>
#include <functional>
#include <optional>

#include "game/text/translation.hpp"

namespace caro::cli {

// Runs until the window is closed. The language, if there is one, outranks the settings.
using OpenWindow = std::function<void(const std::optional<std::filesystem::path>&, std::optional<Language>)>;

// The program: a subcommand, or else the window. Returns the exit status.
int run(int argc, const char* const* argv, const OpenWindow& open_window);

}  // namespace caro::cli
