#pragma once

#include "tests/support/user_files.hpp"

namespace caro::testing {

// A Gomocup program that starts properly, and runs the shell commands `on_turn` whenever it is asked for a
// move. $n counts those times from 0.
inline std::string fake_engine(const UserFiles& files, const std::string& name, std::string_view on_turn) {
    const std::string path = files.write(name, fmt::format(R"(#!/bin/sh
n=0
while read -r line; do
    case $line in
        START*) n=0; echo OK ;;
        BEGIN*|TURN*|DONE*) {}; n=$((n + 1)) ;;
        END*) exit ;;
    esac
done
)",
                                                           on_turn));
    std::filesystem::permissions(path, std::filesystem::perms::owner_all);
    return path;
}

}  // namespace caro::testing
