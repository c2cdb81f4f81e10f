#include "game/ui/context.hpp"

#include "game/files/game_file.hpp"
#include "game/files/library.hpp"
#include "game/files/text_file.hpp"
#include "game/ui/widgets.hpp"

namespace caro::ui {

void Context::change_settings(const std::function<void(Settings&)>& change) {
    Settings settings = desk.settings();
    change(settings);
    desk.change_settings(settings);
}

void Context::choose_language(std::optional<Language> language) {
    change_settings([language](Settings& settings) { settings.language = language; });
    set_language(language.value_or(system_language()));
}

void Context::unless_unsaved(std::function<void()> action) {
    if (analysis.unsaved()) {
        waiting_for_leave = std::move(action);
    } else {
        action();
    }
}

void Context::draw_unsaved_dialog() {
    bool open = waiting_for_leave != nullptr;
    std::function<void()> answer;
    dialog(tr("Save your analysis first?"), open, 480, [&] {
        const float third = shared_width(3);
        open = open && !button(tr("Cancel"), {.width = third});
        ImGui::SameLine();
        if (button(tr("Discard"), {.width = third})) {
            analysis.forget_changes();
            answer = waiting_for_leave;
        }
        ImGui::SameLine();
        if (button(tr("Save"), {.emphasis = Emphasis::primary, .width = third})) {
            answer = [this, then = waiting_for_leave] { ask_to_save_analysis(then); };
        }
        open = open && !answer;
    });
    if (!open) {
        waiting_for_leave = nullptr;
    }
    if (answer) {
        answer();
    }
}

void Context::ask_to_save_analysis(std::function<void()> then) {
    std::error_code ignored;
    std::filesystem::create_directories(desk.folders.games(), ignored);
    files.save(new_game_path(desk.folders), game_extensions(),
               [this, then = std::move(then)](const std::filesystem::path& path) {
                   if (analysis.save_as(path) && !analysis.unsaved()) {
                       then();
                   }
               });
}

void Context::ask_to_open_game() {
    files.open({}, game_extensions(), [this](const std::filesystem::path& path) { open_game(path); });
}

void Context::open_game(const std::filesystem::path& path) {
    unless_unsaved([this, path] { page = analysis.open(path) ? Page::analysis : page; });
}

void Context::paste_game() {
    unless_unsaved([this, text = std::string{ImGui::GetClipboardText()}] {
        page = analysis.paste(text) ? Page::analysis : page;
    });
}

void Context::analyse(const Game& game) {
    unless_unsaved([this, game] {
        analysis.load(game);
        page = Page::analysis;
    });
}

void Context::start_review(const Game& game, std::optional<Side> own_side) {
    review.start(game, own_side);
    page = Page::review;
}

void Context::play_from(const Game& game) {
    desk.attempt([&] {
        game.require_ongoing();
        play.start_from(game);
        page = Page::play;
    });
}

void Context::ask_for_program(std::function<void(const std::string&)> chosen) {
    files.open({}, {}, [this, chosen = std::move(chosen)](const std::filesystem::path& path) {
        const std::string program = to_utf8(path);
        if (std::error_code ignored; !std::filesystem::is_regular_file(path, ignored)) {
            desk.warn(InputError("there is no such file").at(program).message());
            return;
        }
        change_settings([&](Settings& settings) {
            std::erase(settings.programs, program);
            settings.programs.push_back(program);
        });
        chosen(program);
    });
}

void Context::ask_to_export(const std::string& suggested_name, std::string bytes) {
    files.save(suggested_name, {extension_of(suggested_name)},
               [this, bytes = std::move(bytes)](const std::filesystem::path& path) {
                   // Without the mark, Excel reads Vietnamese in a CSV file as Latin-1.
                   const std::string_view mark = path.extension() == ".csv" ? "\xef\xbb\xbf" : "";
                   if (desk.attempt([&] { write_atomically(path, std::string{mark} + bytes); })) {
                       desk.remark(Message("Saved {}.", to_utf8(path)));
                   }
               });
}

void Context::copy_to_clipboard(const std::string& text) {
    ImGui::SetClipboardText(text.c_str());
    desk.remark(Message("Copied."));
}

}  // namespace caro::ui
