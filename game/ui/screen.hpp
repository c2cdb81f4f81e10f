#pragma once

#include <cstdint>
#include <memory>

#include "game/session/analysis_session.hpp"
#include "game/session/compare_session.hpp"
#include "game/session/lab_session.hpp"
#include "game/session/play_session.hpp"
#include "game/session/review_session.hpp"
#include "game/ui/file_dialog.hpp"
#include "game/ui/sounds.hpp"
#include "game/ui/widgets.hpp"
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

// Made when it is first shown, and kept.
class Screen {
public:
    virtual ~Screen() = default;

    // Draws the whole frame in `area`, and turns its input into commands for the session.
    virtual void draw(Box area) = 0;
    virtual void enter() {}
    virtual void leave() {}
};

// Cuts a bar with a back button and the title off the top of `area`, and returns the room left in it.
Box title_bar(Context& context, Box& area, const std::string& title);

// At the right of `bar`: one button hides the side panels, and one fills the screen.
void draw_lecture_buttons(Context& context, Box& bar, bool& show_panels);

void draw_size_choice(Size& size);
void draw_edge_choice(Rules& rules);

// The user's outside engines, and a way to add one. Our own is the empty path.
void draw_program_menu(Context& context, const std::string& current, bool with_ours, float width,
                       const std::function<void(const std::string&)>& choose);

std::unique_ptr<Screen> make_home_screen(Context& context);
std::unique_ptr<Screen> make_new_game_screen(Context& context);
std::unique_ptr<Screen> make_play_screen(Context& context);
std::unique_ptr<Screen> make_analysis_screen(Context& context);
std::unique_ptr<Screen> make_review_screen(Context& context);
std::unique_ptr<Screen> make_puzzle_screen(Context& context);
std::unique_ptr<Screen> make_library_screen(Context& context);
std::unique_ptr<Screen> make_compare_screen(Context& context);
std::unique_ptr<Screen> make_lab_screen(Context& context);
std::unique_ptr<Screen> make_settings_screen(Context& context);

}  // namespace caro::ui
