#pragma once

#include <chrono>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>

namespace caro::arena {

// A program that is talked to in lines. It runs in its own folder, with no shell, and is killed with the
// object, along with anything that it started.
class ChildProcess {
public:
    // Throws InputError if it cannot be started.
    explicit ChildProcess(const std::filesystem::path& program);
    ~ChildProcess();
    ChildProcess(const ChildProcess&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;

    void write(std::string_view text);

    // The next line that holds something, if one comes in time.
    std::optional<std::string> read_line(std::chrono::milliseconds patience);

    // It has closed its output, and every line has been read.
    bool ended() const;

private:
    struct Parts;
    std::shared_ptr<Parts> parts_;
};

}  // namespace caro::arena
