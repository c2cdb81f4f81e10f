#pragma once

#include <set>
#include <vector>

#include "common/stopwatch.hpp"
#include "game/files/folders.hpp"
#include "game/files/progress.hpp"
#include "game/files/settings.hpp"
#include "game/session/mailbox.hpp"
#include "game/session/writer.hpp"

namespace caro {

struct Notice {
    Message text;
    bool lasting;  // stays until it is dismissed
    Stopwatch age{};
};

// What every session shares: the user's folders and settings, the mailbox, and a way to tell the user things.
class Desk {
public:
    explicit Desk(Folders user_folders);

    const Settings& settings() const { return settings_; }
    void change_settings(const Settings& settings);

    const Achievements& achievements() const { return achievements_; }
    void record(LevelResult result);
    void record(std::uint64_t puzzle, PuzzleMark mark);

    // A passing remark, such as why a move was refused. It replaces the last one.
    void remark(Message text);
    // Something the user must not miss, such as a failed save. It is logged too.
    void warn(Message text);

    // Runs `action`, and turns an InputError from it into a warning. True if there was none.
    bool attempt(const std::function<void()>& action);

    // Tells the user how it went, and of anything that the format leaves out. True if a file was written.
    bool save_as(const std::filesystem::path& path, const Game& game);

    // For the program's own files. A problem becomes a warning.
    void load(const std::filesystem::path& path, const std::function<void(std::string_view)>& parse);
    void store(const std::filesystem::path& path, std::string text);

    const Folders folders;
    std::vector<Notice> notices;
    Mailbox mailbox;
    Writer writer;

private:
    std::filesystem::path settings_path() const { return folders.config / "settings.json"; }
    std::filesystem::path progress_path() const { return folders.data / "progress.txt"; }
    void write_unless_protected(const std::filesystem::path& path, std::function<void()> write);

    Settings settings_;
    Achievements achievements_;
    std::set<std::filesystem::path> not_to_overwrite_;
};

}  // namespace caro
