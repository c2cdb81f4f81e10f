#pragma once

#include <imgui.h>

#include "game/files/settings.hpp"

namespace caro::ui {

struct Theme {
    ImU32 background;
    ImU32 surface;  // cards and dialogs
    ImU32 control;  // buttons and fields
    ImU32 border;
    ImU32 text;
    ImU32 muted;
    ImU32 accent;
    ImU32 on_accent;
    ImU32 good;
    ImU32 bad;

    ImU32 paper;
    ImU32 grid;
    ImU32 coordinates;
    ImU32 highlight;  // the last move and the winning line
    PerSide<ImU32> ink;
    bool stones_on_lines;  // rather than marks in cells
};

const Theme& theme();

// Sets the colours and the spacing of everything drawn from now on.
void use_theme(ThemeName name, float scale);

// A length of the design, in this window's pixels.
float px(float length);

// The one spacing scale.
namespace gap {
inline constexpr float tiny = 4;
inline constexpr float small = 8;
inline constexpr float medium = 16;
inline constexpr float large = 24;
}  // namespace gap

inline constexpr float control_height = 36;
inline constexpr float corner_radius = 8;

ImU32 faded(ImU32 colour, float opacity);
ImU32 blend(ImU32 from, ImU32 to, float share);

}  // namespace caro::ui
