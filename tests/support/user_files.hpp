#pragma once

#include "game/files/text_file.hpp"

namespace caro::testing {

// A user's folders, made for one test and removed after it.
class UserFiles {
public:
    std::filesystem::path path(std::string_view name) const { return scratch_.path() / path_from_utf8(name); }

    Folders folders() const {
        return {path("config"), path("data"), path("state"), path("cache"), scratch_.path()};
    }

    // Returns the file's full name.
    std::string write(std::string_view name, std::string_view bytes) const {
        write_atomically(path(name), bytes);
        return to_utf8(path(name));
    }

    std::string read(std::string_view name) const { return read_bytes(path(name)); }

private:
    ScratchFile scratch_;
};

}  // namespace caro::testing
