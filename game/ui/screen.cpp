#include "game/ui/screen.hpp"

#include "game/files/text_file.hpp"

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

void Context::ask_to_export(const std::string& suggested_name, std::string bytes) {
    files.save(suggested_name, [this, bytes = std::move(bytes)](const std::filesystem::path& path) {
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

void draw_lecture_buttons(Context& context, Box& bar, bool& show_panels) {
    region("lecture", bar.cut_right(2 * px(control_height) + px(gap::small), px(gap::small)), [&] {
        const Emphasis emphasis = show_panels ? Emphasis::quiet : Emphasis::selected;
        if (button(tr("Hide or show the side panel"),
                   {.icon = icon::panels, .emphasis = emphasis, .icon_only = true, .shortcut = "P"}) ||
            context.input.pressed('p')) {
            show_panels = !show_panels;
        }
        ImGui::SameLine();
        if (button(
                tr("Full screen"),
                {.icon = icon::expand, .emphasis = Emphasis::quiet, .icon_only = true, .shortcut = "F11"})) {
            context.wants_full_screen_toggled = true;
        }
    });
}

}  // namespace caro::ui
