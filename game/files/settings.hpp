#pragma once

#include <optional>

#include "ai/analysis/players.hpp"
#include "common/parallel.hpp"
#include "game/text/translation.hpp"

namespace caro {

enum class Players : std::uint8_t { two_people, against_computer, two_computers };
enum class Opening : std::uint8_t { empty_board, balanced, swap2 };
enum class Timing : std::uint8_t { none, per_move, per_game };

inline constexpr Names<Opening, 3> opening_names{{"empty", "balanced", "swap2"}};
inline constexpr Names<Timing, 3> timing_names{{"none", "move", "game"}};

// In seconds.
struct TimeControl {
    static constexpr int longest_move = 300;
    static constexpr int longest_game = 7200;
    static constexpr int largest_increment = 60;

    Timing timing = Timing::none;
    int move = 30;
    int game = 300;
    int increment = 3;

    bool operator==(const TimeControl&) const = default;
};

// What the New game screen asks.
struct GameSetup {
    static constexpr int deepest = 8;
    static constexpr int longest_thought = 60;

    Rules rules;
    Size size;
    Players players = Players::against_computer;
    Side own_side = Side::x;  // of the person, or of the first of two players
    PlayerChoice computer{.level = 3};
    PlayerChoice first_computer{.level = 5};  // takes the person's place when there are two
    int thinking_seconds = 1;                 // of level 10 and outside engines
    Opening opening = Opening::empty_board;
    TimeControl clock;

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
    std::vector<std::string> programs;  // the outside engines that the user has added

    bool operator==(const Settings&) const = default;
};

std::string to_json_text(const Settings& settings);

// `stored` with the changes from `before` to `after` made to it, so that what another copy of the program has
// changed meanwhile is kept.
std::string with_changes(std::string_view stored, const Settings& before, const Settings& after);

// Throws InputError for a damaged text, and NewerFormat for one from a later version.
Settings parse_settings(std::string_view text);

}  // namespace caro
