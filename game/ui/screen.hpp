#pragma once

#include <cstdint>
#include <memory>

#include "game/session/compare_session.hpp"
#include "game/session/lab_session.hpp"
#include "game/session/play_session.hpp"
#include "game/ui/file_dialog.hpp"
#include "game/ui/sounds.hpp"
#include "game/ui/widgets.hpp"
#include "game/ui/window.hpp"

namespace caro::ui {

enum class Page : std::uint8_t { home, new_game, play, compare, lab, settings };

// What the screens share.
struct Context {
    Desk& desk;
    PlaySession& play;
    CompareSession& compare;
    LabSession& lab;
    Window& window;
    Input input;
    Sounds sounds;
    FileDialog files;
    Page page = Page::home;  // a screen moves on by setting this
    bool wants_full_screen_toggled = false;

    void change_settings(const std::function<void(Settings&)>& change);
    void choose_language(std::optional<Language> language);
    void ask_to_open_game();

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

std::unique_ptr<Screen> make_home_screen(Context& context);
std::unique_ptr<Screen> make_new_game_screen(Context& context);
std::unique_ptr<Screen> make_play_screen(Context& context);
std::unique_ptr<Screen> make_compare_screen(Context& context);
std::unique_ptr<Screen> make_lab_screen(Context& context);
std::unique_ptr<Screen> make_settings_screen(Context& context);

}  // namespace caro::ui
