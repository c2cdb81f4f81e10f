#pragma once

#include <map>
#include <optional>
#include <vector>

#include "game/files/folders.hpp"

// What the user has achieved. It is stored as a log that is only ever added to, so that two copies of the
// program cannot undo each other's entries.
namespace caro {

enum class PuzzleMark : std::uint8_t { tried, solved };

struct LevelResult {
    int level;
    int half_points;  // the person's: 2 for a win
};

struct Achievements {
    // From the games so far, the later ones counting more; none until there have been a few.
    std::optional<int> suggested_level() const;

    void note(std::uint64_t puzzle, PuzzleMark mark) { puzzles[puzzle] = std::max(puzzles[puzzle], mark); }

    std::map<std::uint64_t, PuzzleMark> puzzles;
    std::vector<LevelResult> games;
};

// The file starts with "caro-progress 1". Each entry is a line such as "game 6 2." or "puzzle 1234 solved.";
// the full stop shows that it was written whole.
std::string to_entry(LevelResult result);
std::string to_entry(std::uint64_t puzzle, PuzzleMark mark);

// Throws InputError, naming the file.
void add_to_progress(const std::filesystem::path& path, std::string_view entry);

// Lines that it does not understand are skipped. Throws NewerFormat.
Achievements parse_progress(std::string_view text);

}  // namespace caro
