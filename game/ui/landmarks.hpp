#pragma once

#include <filesystem>
#include <string_view>
#include <vector>

#include "game/ui/layout.hpp"

// A map of each frame's controls and texts, by which tests find them.
namespace caro::ui {

struct Landmark {
    std::string label;
    Box box;
};

// Until this is turned on, nothing is noted.
void note_landmarks(bool on);

void landmark(std::string_view label, Box box);

// For the item just drawn.
void landmark(std::string_view label);

// Those noted since the last time.
std::vector<Landmark> take_landmarks();

// The same as a file, a line each: the label, left, top, width and height, between tabs.
void write_landmarks(const std::filesystem::path& path);

}  // namespace caro::ui
