#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "common/message.hpp"
#include "game/files/folders.hpp"

namespace caro {

inline constexpr std::size_t largest_file_mib = 32;

// Throws InputError, naming the file.
std::string read_bytes(const std::filesystem::path& path, std::size_t most_mib = largest_file_mib);

// The file as UTF-8, with no byte-order mark. Throws InputError, naming the file.
std::string read_text(const std::filesystem::path& path, std::size_t most_mib = largest_file_mib);

// Reads a file and hands its text to `parse`, whose errors then name the file too.
auto parse_file(const std::filesystem::path& path, const auto& parse,
                std::size_t most_mib = largest_file_mib) {
    const std::string text = read_text(path, most_mib);
    return within(to_utf8(path), [&] { return parse(std::string_view{text}); });
}

// Whenever the program or the machine stops, the file holds either its old bytes or all of the new ones.
// Throws InputError, naming the file.
void write_atomically(const std::filesystem::path& path, std::string_view bytes);

// Adds to the end of a file, making it if need be. Throws InputError, naming the file.
void append_to_file(const std::filesystem::path& path, std::string_view bytes);

// After a failed write: an InputError with the system's reason.
[[noreturn]] void throw_write_error(const std::string& place);

// A name in the system's temporary folder. Whatever is there is removed with the object.
class ScratchFile {
public:
    explicit ScratchFile(std::string_view extension = {});
    ~ScratchFile();
    ScratchFile(const ScratchFile&) = delete;
    ScratchFile& operator=(const ScratchFile&) = delete;

    const std::filesystem::path& path() const { return path_; }

private:
    std::filesystem::path path_;
};

}  // namespace caro
