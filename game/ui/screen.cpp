#include "game/ui/screen.hpp"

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

void Context::ask_to_open_game() {
    files.open(desk.folders.games(), {".sgf", ".psq", ".txt"}, [this](const std::filesystem::path& path) {
        if (play.open(path)) {
            page = Page::play;
        }
    });
}

Box title_bar(Context& context, Box& area, const std::string& title) {
    Box bar = area.cut_top(px(control_height));
    ImGui::SetCursorScreenPos(bar.cut_left(px(control_height), px(gap::small)).min);
    if (button(tr("Menu"),
               {.icon = icon::back, .emphasis = Emphasis::quiet, .icon_only = true, .shortcut = "Esc"})) {
        context.page = Page::home;
    }
    const Box text = bar.cut_left(measure(title, Font::heading).x, px(gap::large));
    draw_text(text.centre(), {0.5F, 0.5F}, title, theme().text, Font::heading);
    return bar;
}

}  // namespace caro::ui
