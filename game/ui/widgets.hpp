#pragma once

#include <span>
#include <string>
#include <vector>

#include "game/text/translation.hpp"
#include "game/ui/layout.hpp"

// The controls. Labels are drawn as plain text, never read as ImGui's formats or "##" names. A control that
// changes a value returns true when it does.
namespace caro::ui {

// Wraps at the region's edge. A colour of 0 is the text's own.
void label(std::string_view text, Font which = Font::body, ImU32 colour = 0);
void caption(std::string_view text);

// A small heading over a group of controls.
void section(std::string_view title);

void tooltip(std::string_view text);

enum class Emphasis : std::uint8_t { normal, primary, quiet, selected };

struct ButtonStyle {
    const char* icon = nullptr;
    Emphasis emphasis = Emphasis::normal;
    float width = 0;  // in pixels; 0 fits the label
    bool enabled = true;
    bool icon_only = false;          // the label becomes the tooltip
    const char* shortcut = nullptr;  // named in the tooltip
};

bool button(const std::string& text, const ButtonStyle& style = {});

// An area that acts as a button. Its caller draws on the box, which is filled and outlined for its state.
struct Tile {
    bool clicked;
    Box box;
};
Tile tile(const std::string& name, ImVec2 size, Emphasis emphasis);

bool toggle(const std::string& text, bool& value);

// Side by side, sharing `width`, or else the rest of the row.
bool segmented(std::span<const std::string> choices, int& chosen, float width = 0);

struct MenuEntry {
    std::string title;
    std::string detail;
    const char* shortcut = "";
};

// A button that opens a list, and returns the entry chosen from it, or −1.
int menu(const std::string& text, std::span<const MenuEntry> entries, ButtonStyle style = {},
         int current = -1);

// Offers the values of an enumeration side by side.
template <class Enum>
bool segmented(Enum& value, std::initializer_list<std::string> choices, float width = 0) {
    int chosen = static_cast<int>(value);
    const bool changed = segmented(std::span{choices.begin(), choices.size()}, chosen, width);
    value = static_cast<Enum>(chosen);
    return changed;
}

// The same for the pages of a panel: plain words over a line.
void tabs(std::span<const std::string> names, int& chosen);

template <class Enum>
void tabs(Enum& value, std::initializer_list<std::string> names) {
    int chosen = static_cast<int>(value);
    tabs(std::span{names.begin(), names.size()}, chosen);
    value = static_cast<Enum>(chosen);
}

// A row with the name on the left, and on the right the value between − and +.
bool stepper(const std::string& name, int& value, int least, int most, int step = 1,
             const std::string& shown = {});

// The width in which a stepper with a short value fits beside its name.
float stepper_width(const std::string& name);

// A row with the name on the left and a field for a whole number on the right.
bool number_field(const std::string& name, int& value, int least, int most);

// The same for a number with decimals, from 0. It leaves `spare` free at the right.
bool figure_field(const std::string& name, double& value, double most, float width, float spare = 0);

bool slider(const std::string& name, int& value, int least, int most, float width = 0);

// True when the text changes or, with `on_enter`, when Enter is pressed.
bool text_field(const std::string& name, std::string& text, float width = 0, bool on_enter = false);
bool text_area(const std::string& name, std::string& text, float height);

// Prose of any length. It is shown wrapped, until it is clicked to be edited.
bool note_field(const std::string& name, std::string& text, float height);

void progress_bar(float share);

// Three pulsing dots, centred on `at`.
void draw_busy(ImVec2 at, ImU32 colour);

}  // namespace caro::ui
