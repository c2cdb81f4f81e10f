#include "game/ui/landmarks.hpp"

#include <fstream>

#include <fmt/format.h>

namespace caro::ui {
namespace {

bool noting = false;
std::vector<Landmark> noted;

}  // namespace

void note_landmarks(bool on) {
    noting = on;
}

void landmark(std::string_view label, Box box) {
    if (noting) {
        noted.push_back({std::string{label}, box});
    }
}

void landmark(std::string_view label) {
    if (ImGui::IsItemVisible()) {
        landmark(label, last_item());
    }
}

std::vector<Landmark> take_landmarks() {
    return std::exchange(noted, {});
}

void write_landmarks(const std::filesystem::path& path) {
    const std::filesystem::path draft = std::filesystem::path{path}.concat(".new");
    std::ofstream file{draft, std::ios::binary};
    for (const auto& [label, box] : take_landmarks()) {
        file << fmt::format("{}\t{:.0f}\t{:.0f}\t{:.0f}\t{:.0f}\n", label, box.min.x, box.min.y, box.width(),
                            box.height());
    }
    file.close();
    std::error_code ignored;
    std::filesystem::rename(draft, path, ignored);
}

}  // namespace caro::ui
