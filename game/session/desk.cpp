#include "game/session/desk.hpp"

#include "game/files/log.hpp"
#include "game/files/stored_file.hpp"
#include "game/files/text_file.hpp"

namespace caro {

Desk::Desk(Folders user_folders)
    : folders{std::move(user_folders)},
      writer{[this](const Message& problem) { mailbox.post([this, problem] { warn(problem); }); }} {
    load(settings_path(), [this](std::string_view text) { settings_ = parse_settings(text); });
}

void Desk::change_settings(const Settings& settings) {
    if (settings != settings_) {
        settings_ = settings;
        store(settings_path(), to_json_text(settings_));
    }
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
    if (!not_to_overwrite_.contains(path)) {
        writer.write([path, text = std::move(text)] { write_atomically(path, text); });
    }
}

}  // namespace caro
