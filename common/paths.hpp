#pragma once

#include <filesystem>

#include "common/text.hpp"

// Paths are shown and typed as UTF-8, whatever the system's own encoding.
namespace caro {

inline std::string to_utf8(const std::filesystem::path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

inline std::filesystem::path path_from_utf8(std::string_view text) {
    return std::u8string{text.begin(), text.end()};
}

// In lower case, with its dot.
inline std::string extension_of(const std::filesystem::path& path) {
    return to_lower(to_utf8(path.extension()));
}

}  // namespace caro
