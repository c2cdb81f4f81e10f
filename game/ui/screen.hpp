#pragma once

#include <cstdint>
#include <memory>

#include "game/session/play_session.hpp"
#include "game/ui/file_dialog.hpp"
#include "game/ui/sounds.hpp"
#include "game/ui/widgets.hpp"
#include "game/ui/window.hpp"

namespace caro::ui {

enum class Page : std::uint8_t { home, new_game, play, settings };

// What the screens share.
struct Context {
    Desk& desk;
    PlaySession& play;
    Window& window;
    Input input;
    Sounds sounds;
    FileDialog files;
    Page page = Page::home;  // a screen moves on by setting this
    bool wants_full_screen_toggled = false;

    void change_settings(const std::function<void(Settings&)>& change);
    void choose_language(std::optional<Language> language);
    void ask_to_open_game();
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

std::unique_ptr<Screen> make_home_screen(Context& context);
std::unique_ptr<Screen> make_new_game_screen(Context& context);
std::unique_ptr<Screen> make_play_screen(Context& context);
std::unique_ptr<Screen> make_settings_screen(Context& context);

}  // namespace caro::ui
