#include "game/files/text_file.hpp"

#include <cerrno>
#include <fstream>
#include <random>
#include <system_error>

#include <fmt/os.h>
#include <utf8.h>

#ifdef _WIN32
#include <io.h>
#define fsync _commit
#else
#include <unistd.h>
#define O_BINARY 0
#endif

namespace caro {
namespace {

namespace fs = std::filesystem;

std::string decode(std::string bytes) {
    const bool little_endian = bytes.starts_with("\xff\xfe");
    if (little_endian || bytes.starts_with("\xfe\xff")) {  // Notepad's and PowerShell's "Unicode"
        std::u16string units;
        for (std::size_t index = 0; index + 1 < bytes.size(); index += 2) {
            const auto high = static_cast<unsigned char>(bytes[little_endian ? index + 1 : index]);
            const auto low = static_cast<unsigned char>(bytes[little_endian ? index : index + 1]);
            units += static_cast<char16_t>(high << 8 | low);
        }
        bytes = utf8::utf16to8(units);
    }
    if (!utf8::is_valid(bytes)) {
        // The added line end completes a character that the file leaves unfinished, which would throw.
        bytes = utf8::replace_invalid(bytes + '\n');
        bytes.pop_back();
    }
    bytes.erase(0, utf8::starts_with_bom(bytes) ? 3 : 0);
    return bytes;
}

}  // namespace

std::string read_bytes(const fs::path& path, std::size_t most_mib) {
    std::error_code ignored;
    if (fs::is_directory(path, ignored)) {
        throw InputError("it is a folder, not a file").at(to_utf8(path));
    }
    std::ifstream file{path, std::ios::binary};
    if (!file) {
        const Message cause = errno == ENOENT
                                  ? Message("there is no such file")
                                  : Message("it cannot be read ({})", std::generic_category().message(errno));
        throw InputError{cause}.at(to_utf8(path));
    }
    // In pieces, since a pipe has no size to ask for.
    std::string bytes;
    std::vector<char> piece(1 << 16);
    while (file.read(piece.data(), std::ssize(piece)) || file.gcount() > 0) {
        bytes.append(piece.data(), file.gcount());
        if (bytes.size() > most_mib << 20) {
            throw InputError("it is larger than {} MiB", most_mib).at(to_utf8(path));
        }
    }
    return bytes;
}

std::string read_text(const fs::path& path, std::size_t most_mib) {
    try {
        return decode(read_bytes(path, most_mib));
    } catch (const utf8::exception&) {
        throw InputError("it is not text").at(to_utf8(path));
    }
}

void write_atomically(const fs::path& path, std::string_view bytes) {
    fs::path temporary;
    try {
        const fs::path target = fs::weakly_canonical(fs::absolute(path));  // a link stays a link
        if (fs::exists(target) && !fs::is_regular_file(target)) {
            throw InputError("it is not an ordinary file").at(to_utf8(path));
        }
        fs::create_directories(target.parent_path());
        temporary = fs::path{target}.concat(fmt::format(".{:08x}.tmp", std::random_device{}()));
        fmt::file file{to_utf8(temporary),
                       fmt::file::WRONLY | fmt::file::CREATE | fmt::file::TRUNC | O_BINARY};
        while (!bytes.empty()) {
            bytes.remove_prefix(file.write(bytes.data(), bytes.size()));
        }
        if (fsync(file.descriptor()) != 0) {
            throw std::system_error{errno, std::generic_category()};
        }
        file.close();
        fs::rename(temporary, target);
    } catch (const std::system_error& error) {
        std::error_code ignored;
        fs::remove(temporary, ignored);
        throw InputError("it cannot be written ({})", error.code().message()).at(to_utf8(path));
    }
}

void append_to_file(const fs::path& path, std::string_view bytes) {
    std::ofstream file{path, std::ios::binary | std::ios::app};
    if (!(file << bytes << std::flush)) {
        throw_write_error(to_utf8(path));
    }
}

void throw_write_error(const std::string& place) {
    throw InputError("it cannot be written ({})", std::generic_category().message(errno)).at(place);
}

ScratchFile::ScratchFile(std::string_view extension)
    : path_{fs::temp_directory_path() /
            fmt::format("caro-{:08x}{:08x}{}", std::random_device{}(), std::random_device{}(), extension)} {}

ScratchFile::~ScratchFile() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
}

}  // namespace caro
