#include "game/session/library_session.hpp"

#include "board/notation.hpp"
#include "game/files/game_file.hpp"
#include "game/text/caro_words.hpp"

namespace caro {

void LibrarySession::refresh() {
    job_.start([this](const std::stop_token& stop, const Job::Post& /*post*/) {
        desk_.writer.flush();
        return [this, entries = list_library(desk_.folders, stop)] {
            entries_ = entries;
            filter(std::string{filter_});
        };
    });
}

void LibrarySession::filter(std::string_view words) {
    filter_ = to_lower(words);
    shown_.clear();
    for (std::size_t index = 0; index < entries_.size(); ++index) {
        const std::string row = filter_.empty()
                                    ? ""
                                    : to_lower(fmt::format("{} {}", fmt::join(cells_of(entries_[index]), " "),
                                                           to_utf8(entries_[index].path.stem())));
        if (std::ranges::all_of(split(filter_),
                                [&](std::string_view word) { return row.find(word) != std::string::npos; })) {
            shown_.push_back(index);
        }
    }
    select(0);
}

void LibrarySession::select(int row) {
    selected_ = shown_.empty() ? std::nullopt : std::optional{std::clamp(row, 0, rows() - 1)};
    preview_.reset();
    if (selected_ && entry(*selected_).moves > 0) {
        desk_.attempt([&] { preview_ = load_game(entry(*selected_).path).game; });
    }
}

void LibrarySession::remove_selected() {
    if (!selected_) {
        return;
    }
    const int row = *selected_;
    const std::filesystem::path path = entry(row).path;
    const std::filesystem::path bin = path.parent_path() / "removed";
    std::error_code failure;
    std::filesystem::create_directory(bin, failure);
    const bool taken = std::filesystem::exists(bin / path.filename(), failure);
    std::filesystem::rename(
        path,
        bin / (taken ? new_game_path(desk_.folders).replace_extension(path.extension()) : path).filename(),
        failure);
    if (failure) {
        desk_.warn(InputError("it cannot be written ({})", failure.message()).at(to_utf8(bin)).message());
        return;
    }
    desk_.remark(Message("Moved to {}.", to_utf8(bin)));
    entries_.erase(entries_.begin() + static_cast<std::ptrdiff_t>(shown_[row]));
    filter(std::string{filter_});
    select(row);
}

std::vector<std::string> LibrarySession::cells_of(const LibraryEntry& entry) {
    const auto name = [&](Side side) {
        constexpr std::string_view level = "Caro level:";
        const std::string& given = entry.names[side];
        if (given.empty()) {
            return entry.names[opponent(side)].starts_with("Caro ") ? tr("You") : "–";
        }
        return given.starts_with(level) ? tr("{} {}", Message("Level"), excerpt(given.substr(level.size())))
                                        : excerpt(given, 18);
    };
    std::string result = entry.problem.empty() ? tr("Unfinished") : tr("Damaged");
    if (entry.result) {
        result = entry.result->winner ? tr("{} wins", letter(*entry.result->winner)) : tr("Draw");
    }
    return {entry.date.empty() ? excerpt(to_utf8(entry.path.stem()), 18) : entry.date,
            name(Side::x),
            name(Side::o),
            std::string{variant_names[entry.rules.variant]},
            std::to_string(entry.moves),
            result};
}

}  // namespace caro
