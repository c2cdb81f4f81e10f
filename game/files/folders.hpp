#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace caro {

// Where the user's files live. None is created until something is written there.
struct Folders {
    std::filesystem::path config;
    std::filesystem::path data;
    std::filesystem::path state;
    std::filesystem::path cache;
    std::filesystem::path home;

    // By the XDG base directory specification.
    static Folders of_user();

    std::filesystem::path games() const { return data / "games"; }
};

// Paths are shown and typed as UTF-8, whatever the system's own encoding.
std::string to_utf8(const std::filesystem::path& path);
std::filesystem::path path_from_utf8(std::string_view text);

// In lower case, with its dot.
std::string extension_of(const std::filesystem::path& path);

}  // namespace caro
