#include "game/ui/landmarks.hpp"

#include <cstdlib>
#include <filesystem>
#include <fstream>

#include <fmt/format.h>

namespace caro::ui {
namespace {

const char* map_path() {
    static const char* const path = std::getenv("CARO_LANDMARKS");
    return path;
}

std::string& map_text() {
    static std::string text;
    return text;
}

}  // namespace

void landmark(std::string_view label, Box box) {
    if (map_path() != nullptr) {
        map_text() += fmt::format("{}\t{:.0f}\t{:.0f}\t{:.0f}\t{:.0f}\n", label, box.min.x, box.min.y,
                                  box.width(), box.height());
    }
}

void landmark(std::string_view label) {
    if (ImGui::IsItemVisible()) {
        landmark(label, last_item());
    }
}

void publish_landmarks() {
    if (map_path() != nullptr) {
        const std::string draft = fmt::format("{}.new", map_path());
        std::ofstream{draft} << std::exchange(map_text(), {});
        std::error_code ignored;
        std::filesystem::rename(draft, map_path(), ignored);
    }
}

}  // namespace caro::ui
