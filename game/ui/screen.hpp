#pragma once

#include <memory>

#include "game/ui/context.hpp"
#include "game/ui/widgets.hpp"

// What a screen is, and the parts that more than one of them shows.
namespace caro::ui {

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
