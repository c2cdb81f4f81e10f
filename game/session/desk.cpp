#include "game/session/desk.hpp"

#include "game/files/game_file.hpp"
#include "game/files/log.hpp"
#include "game/files/stored_file.hpp"
#include "game/files/text_file.hpp"

namespace caro {

Desk::Desk(Folders user_folders)
    : folders{std::move(user_folders)},
      writer{[this](const Message& problem) { mailbox.post([this, problem] { warn(problem); }); }} {
    load(settings_path(), [this](std::string_view text) { settings_ = parse_settings(text); });
    load(progress_path(), [this](std::string_view text) { achievements_ = parse_progress(text); });
}

void Desk::change_settings(const Settings& settings) {
    if (settings != settings_) {
        write_unless_protected(settings_path(), [path = settings_path(), before = settings_, settings] {
            std::string text = to_json_text(settings);
            if (load_stored(path, [&](std::string_view stored) {
                    text = with_changes(stored, before, settings);
                }).may_overwrite) {
                write_atomically(path, text);
            }
        });
        settings_ = settings;
    }
}

void Desk::record(LevelResult result) {
    achievements_.games.push_back(result);
    write_unless_protected(progress_path(),
                           [path = progress_path(), result] { add_to_progress(path, to_entry(result)); });
}

void Desk::record(std::uint64_t puzzle, PuzzleMark mark) {
    achievements_.note(puzzle, mark);
    write_unless_protected(progress_path(), [path = progress_path(), puzzle, mark] {
        add_to_progress(path, to_entry(puzzle, mark));
    });
}

void Desk::remark(Message text) {
    std::erase_if(notices, [](const Notice& notice) { return !notice.lasting; });
    notices.push_back({std::move(text), false});
}

void Desk::warn(Message text) {
    log_problem(text);
    std::erase_if(notices, [&](const Notice& notice) { return notice.text.english() == text.english(); });
    notices.push_back({std::move(text), true});
}

bool Desk::attempt(const std::function<void()>& action) {
    try {
        action();
        return true;
    } catch (const InputError& error) {
        warn(error.message());
        return false;
    }
}

bool Desk::save_as(const std::filesystem::path& path, const Game& game) {
    return attempt([&] {
        save_game(path, game);
        if (holds_all_of(path, game)) {
            remark(Message("Saved {}.", to_utf8(path)));
        } else {
            warn(Message("Only the main line was saved: variations and comments need .sgf."));
        }
    });
}

void Desk::load(const std::filesystem::path& path, const std::function<void(std::string_view)>& parse) {
    const LoadReport report = load_stored(path, parse);
    if (!report.problem.empty()) {
        warn(report.problem);
    }
    if (!report.may_overwrite) {
        not_to_overwrite_.insert(path);
    }
}

void Desk::store(const std::filesystem::path& path, std::string text) {
    write_unless_protected(path, [path, text = std::move(text)] { write_atomically(path, text); });
}

void Desk::write_unless_protected(const std::filesystem::path& path, std::function<void()> write) {
    if (!not_to_overwrite_.contains(path)) {
        writer.write(std::move(write));
    }
}

}  // namespace caro
