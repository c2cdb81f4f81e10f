#pragma once

#include "game/ui/app.hpp"
#include "game/ui/landmarks.hpp"

namespace caro::testing {

// Works the real screens from inside the process, and lays out each frame without drawing it. It needs a
// display.
class AppDriver {
public:
    explicit AppDriver(const Folders& folders);

    ui::Context& context() { return app_.context(); }
    ui::App& app() { return app_; }

    void frame();

    // Each runs frames until its events have been taken in.
    void send(const ui::Input::Event& event);
    void click(ImVec2 point, int button = 0);
    void drag(ImVec2 from, ImVec2 to);

    // On the last landmark with this label, once it is there and holds still.
    void click(std::string_view label);

    void wait_while(const std::function<bool()>& busy);

    // Of the last frame.
    const std::vector<ui::Landmark>& landmarks() const { return landmarks_; }
    const ui::Landmark* find(std::string_view label) const;

    ImVec2 size{1280, 800};

private:
    ui::Window window_;
    ui::App app_;
    std::vector<ui::Landmark> landmarks_;
};

}  // namespace caro::testing
