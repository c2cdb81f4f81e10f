#pragma once

#include <functional>
#include <memory>
#include <string>

#include <imgui.h>

#include "game/ui/input.hpp"

namespace caro::ui {

// The SFML window and its OpenGL context. What differs between versions of SFML stays in this class.
class Window {
public:
    // Throws InputError when there is no display.
    Window();
    ~Window();
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;

    // Moves the system's events to `input`. False when the user asks to close the window.
    bool poll(Input& input);

    ImVec2 size() const;
    bool focused() const;
    void toggle_full_screen();

    static void reload_fonts();
    void begin_frame(ImVec2 size);

    // Draws the frame that ImGui has last rendered.
    void present(ImU32 background);

    // Called with a PNG of that part of the next frame.
    void capture(ImVec2 top_left, ImVec2 bottom_right, std::function<void(std::string png)> captured);
    bool capturing() const;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace caro::ui
