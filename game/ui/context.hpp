#pragma once

#include <cstdint>

#include "game/session/analysis_session.hpp"
#include "game/session/compare_session.hpp"
#include "game/session/lab_session.hpp"
#include "game/session/play_session.hpp"
#include "game/session/review_session.hpp"
#include "game/ui/file_dialog.hpp"
#include "game/ui/sounds.hpp"
#include "game/ui/window.hpp"

namespace caro::ui {

enum class Page : std::uint8_t {
    home,
    new_game,
    play,
    analysis,
    review,
    puzzles,
    library,
    compare,
    lab,
    settings
};

// What the screens share.
struct Context {
    Desk& desk;
    PlaySession& play;
    AnalysisSession& analysis;
    ReviewSession& review;
    CompareSession& compare;
    LabSession& lab;
    Window& window;
    std::chrono::milliseconds shortest_thought;  // so that a person sees two moves one after the other
    Input input;
    Sounds sounds;
    FileDialog files;
    Page page = Page::home;  // a screen moves on by setting this
    bool wants_full_screen_toggled = false;
    std::function<void()> waiting_for_leave;  // to drop unsaved analysis

    void change_settings(const std::function<void(Settings&)>& change);
    void choose_language(std::optional<Language> language);

    // Runs `action` now or, if there is unsaved analysis, once the user has saved it or let it go.
    void unless_unsaved(std::function<void()> action);
    void draw_unsaved_dialog();
    void ask_to_save_analysis(std::function<void()> then);

    // These go to the page that shows the game.
    void ask_to_open_game();
    void open_game(const std::filesystem::path& path);
    void paste_game();
    void analyse(const Game& game);
    void start_review(const Game& game, std::optional<Side> own_side);
    void play_from(const Game& game);

    // Asks for an outside engine's file, and adds it to the settings.
    void ask_for_program(std::function<void(const std::string&)> chosen);

    // Asks for a file's name, and writes `bytes` there.
    void ask_to_export(const std::string& suggested_name, std::string bytes);
    void copy_to_clipboard(const std::string& text);
};

}  // namespace caro::ui
