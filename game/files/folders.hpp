#pragma once

#include <filesystem>

#include "common/paths.hpp"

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

}  // namespace caro
