#pragma once

#include <cstdint>

#include <imgui.h>

namespace caro::ui {

enum class Font : std::uint8_t { body, small, bold, heading, title, mono };

// Rasterises every font for the current scale. Call it between frames.
void build_fonts();

ImFont* font(Font which);

class ScopedFont {
public:
    explicit ScopedFont(Font which) { ImGui::PushFont(font(which)); }
    ~ScopedFont() { ImGui::PopFont(); }
    ScopedFont(const ScopedFont&) = delete;
    ScopedFont& operator=(const ScopedFont&) = delete;
};

// Font Awesome's glyphs, which the text fonts include.
namespace icon {
inline constexpr const char* analyse = "\uf002";
inline constexpr const char* back = "\uf060";
inline constexpr const char* book = "\uf02d";
inline constexpr const char* chart = "\uf201";
inline constexpr const char* check = "\uf00c";
inline constexpr const char* close = "\uf00d";
inline constexpr const char* copy = "\uf0c5";
inline constexpr const char* down = "\uf107";
inline constexpr const char* edit = "\uf040";
inline constexpr const char* expand = "\uf065";
inline constexpr const char* file = "\uf016";
inline constexpr const char* first = "\uf049";
inline constexpr const char* flag = "\uf024";
inline constexpr const char* flask = "\uf0c3";
inline constexpr const char* folder = "\uf07c";
inline constexpr const char* hint = "\uf0eb";
inline constexpr const char* hurry = "\uf0e7";
inline constexpr const char* last = "\uf050";
inline constexpr const char* minus = "\uf068";
inline constexpr const char* more = "\uf0c9";
inline constexpr const char* muted = "\uf026";
inline constexpr const char* next = "\uf051";
inline constexpr const char* numbers = "\uf0cb";
inline constexpr const char* panels = "\uf0db";
inline constexpr const char* pause = "\uf04c";
inline constexpr const char* play = "\uf04b";
inline constexpr const char* plus = "\uf067";
inline constexpr const char* previous = "\uf048";
inline constexpr const char* puzzle = "\uf05b";
inline constexpr const char* random = "\uf074";
inline constexpr const char* redo = "\uf01e";
inline constexpr const char* rematch = "\uf021";
inline constexpr const char* save = "\uf0c7";
inline constexpr const char* settings = "\uf013";
inline constexpr const char* sound = "\uf028";
inline constexpr const char* stop = "\uf04d";
inline constexpr const char* undo = "\uf0e2";
inline constexpr const char* up = "\uf062";
}  // namespace icon

}  // namespace caro::ui
