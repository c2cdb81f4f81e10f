#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <variant>

#include <imgui.h>

namespace caro::ui {

// The letters follow `a` in order.
enum class Key : std::uint8_t {
    tab,
    left,
    right,
    up,
    down,
    page_up,
    page_down,
    home,
    end,
    erase,
    backspace,
    space,
    enter,
    escape,
    f11,
    plus,
    minus,
    a
};

constexpr Key letter_key(char letter) {
    return static_cast<Key>(static_cast<int>(Key::a) + letter - 'a');
}

struct KeyPress {
    Key key;
    bool control = false;
    bool shift = false;

    bool operator==(const KeyPress&) const = default;
};
struct MouseMove {
    ImVec2 position;
};
struct MouseLeave {};
struct MouseButton {
    int button;
    bool down;
};
struct Wheel {
    float turns;
    bool sideways;
};
struct Character {
    unsigned code;
};
struct Redraw {};

// Passes events on to ImGui, and tells the screens of keys. ImGui sees only each frame's final state, so it
// would lose a press and release that fell in one; they wait here, and go through one change a frame.
class Input {
public:
    using Event = std::variant<KeyPress, MouseMove, MouseLeave, MouseButton, Wheel, Character, Redraw>;

    // Needs ImGui's context.
    Input();

    void push(const Event& event) { events_.push_back(event); }
    bool pending() const { return !events_.empty() || held_; }

    // Call before each ImGui frame.
    void feed();

    // Whether this frame's key is `press`. Never while a text field or a dialog has the keyboard.
    bool pressed(KeyPress press) const { return shortcuts_on_ && held_ == press; }
    bool pressed_anywhere(KeyPress press) const { return held_ == press; }
    bool pressed(Key key) const { return pressed(KeyPress{key}); }
    bool pressed(char letter) const { return pressed(letter_key(letter)); }
    bool pressed_with_control(char letter) const { return pressed({letter_key(letter), true}); }

    // Gives the arrows, Space and Enter to the screen rather than to moving between controls, until the user
    // presses Tab. Call it every frame; true if the screen has them.
    bool claim_arrows();

private:
    bool apply(const Event& event);
    void hold(KeyPress press);

    std::deque<Event> events_;
    std::optional<KeyPress> held_;  // down for this frame only: the system repeats keys, not ImGui
    std::optional<KeyPress> sent_;  // what ImGui was told for it
    bool shortcuts_on_ = true;
    bool arrows_claimed_ = false;
    bool among_controls_ = false;
};

}  // namespace caro::ui
