#include "game/files/progress.hpp"

#include <cmath>

#include "ai/analysis/levels.hpp"
#include "game/files/stored_file.hpp"
#include "game/files/text_file.hpp"

namespace caro {
namespace {

constexpr std::string_view heading = "caro-progress";
constexpr int progress_version = 1;
constexpr Names<PuzzleMark, 2> mark_names{{"tried", "solved"}};

}  // namespace

// Elo's update, with the levels about 200 points apart.
std::optional<int> Achievements::suggested_level() const {
    constexpr std::size_t fewest_games = 3;
    constexpr double levels_per_game = 0.8;
    if (games.size() < fewest_games) {
        return std::nullopt;
    }
    double rating = games.front().level;
    for (const auto [level, half_points] : games) {
        const double expected = 1 / (1 + std::pow(10, (level - rating) / 2));
        rating = std::clamp<double>(rating + levels_per_game * (half_points / 2.0 - expected), weakest_level,
                                    strongest_level);
    }
    return static_cast<int>(std::lround(rating));
}

std::string to_entry(LevelResult result) {
    return fmt::format("game {} {}.", result.level, result.half_points);
}

std::string to_entry(std::uint64_t puzzle, PuzzleMark mark) {
    return fmt::format("puzzle {} {}.", puzzle, mark_names[mark]);
}

// The line end comes first, so that an entry that was cut off does not spoil the next.
void add_to_progress(const std::filesystem::path& path, std::string_view entry) {
    std::error_code missing;
    std::filesystem::create_directories(path.parent_path(), missing);
    const bool is_new = std::filesystem::file_size(path, missing) == 0 || missing;
    append_to_file(
        path, fmt::format("{}\n{}", is_new ? fmt::format("{} {}", heading, progress_version) : "", entry));
}

Achievements parse_progress(std::string_view text) {
    Achievements achievements;
    for (const TextLine& line : filled_lines(text)) {
        const std::string lower = to_lower(line.text);
        const std::vector<std::string_view> words = split(lower, " \t.");
        if (words.size() == 2 && words[0] == heading && parse_number<int>(words[1]) > progress_version) {
            throw NewerFormat{};
        }
        const auto number = words.size() == 3 ? parse_number<std::uint64_t>(words[1]) : std::nullopt;
        if (!number || lower.find('.') == std::string::npos) {
            continue;
        }
        const std::optional<unsigned> half_points = parse_number<unsigned>(words[2]);
        if (words[0] == "game" && *number <= strongest_level && half_points && *half_points <= 2) {
            achievements.games.push_back({static_cast<int>(*number), static_cast<int>(*half_points)});
        } else if (const std::optional<PuzzleMark> mark = mark_names.find(words[2]);
                   mark && words[0] == "puzzle") {
            achievements.note(*number, *mark);
        }
    }
    return achievements;
}

}  // namespace caro
