#pragma once

#include <optional>

#include "ai/analysis/players.hpp"
#include "common/parallel.hpp"
#include "game/text/translation.hpp"

namespace caro {

// What the New game screen asks.
struct GameSetup {
    static constexpr int deepest = 8;

    Rules rules;
    Size size;
    bool against_computer = true;
    Side own_side = Side::x;  // of the person, or of the first of two
    PlayerChoice computer{.level = 6};

    bool operator==(const GameSetup&) const = default;
};

enum class ThemeName : std::uint8_t { notebook, dark, wood };

inline constexpr Names<ThemeName, 3> theme_names{{"notebook", "dark", "wood"}};

struct Settings {
    static constexpr int smallest_text = 80;
    static constexpr int largest_text = 150;

    std::optional<Language> language;  // none: the system's
    ThemeName theme = ThemeName::notebook;
    int text_percent = 100;
    bool sound = true;
    bool move_numbers = false;
    int threads = std::max(1, core_count() / 2);  // half, so a laptop stays cool
    GameSetup setup;

    bool operator==(const Settings&) const = default;
};

std::string to_json_text(const Settings& settings);

// Throws InputError for a damaged text, and NewerFormat for one from a later version.
Settings parse_settings(std::string_view text);

}  // namespace caro
