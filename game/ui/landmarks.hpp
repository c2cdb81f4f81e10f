#pragma once

#include <string_view>

#include "game/ui/layout.hpp"

// A map of the frame for tests that drive the real window. When CARO_LANDMARKS names a file, each frame
// writes there one line for every control and text: its label, left, top, width and height, between tabs.
namespace caro::ui {

void landmark(std::string_view label, Box box);

// For the item just drawn.
void landmark(std::string_view label);

void publish_landmarks();

}  // namespace caro::ui
