#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <string_view>

#include "common/message.hpp"
#include "game/files/folders.hpp"

namespace caro {

inline constexpr std::size_t largest_file_mib = 32;

// The file as UTF-8, with no byte-order mark. Throws InputError, naming the file.
std::string read_text(const std::filesystem::path& path);

// Reads a file and hands its text to `parse`, whose errors then name the file too.
auto parse_file(const std::filesystem::path& path, const auto& parse) {
    const std::string text = read_text(path);
    try {
        return parse(std::string_view{text});
    } catch (const InputError& error) {
        throw error.at(to_utf8(path));
    }
}

// Whenever the program or the machine stops, the file holds either its old bytes or all of the new ones.
// Throws InputError, naming the file.
void write_atomically(const std::filesystem::path& path, std::string_view bytes);

}  // namespace caro
