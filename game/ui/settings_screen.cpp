#include "game/ui/screen.hpp"

namespace caro::ui {
namespace {

class SettingsScreen final : public Screen {
public:
    explicit SettingsScreen(Context& context) : context_{context} {}

    void draw(Box area) override {
        Box page = area.centred({px(940), px(530)});
        title_bar(context_, page, tr("Settings"));
        card("keys", page.cut_right(px(370)), draw_keys);
        card("settings", page, [this] {
            draw_language();
            context_.change_settings(draw_choices);
        });
    }

private:
    void draw_language() {
        section(tr("Language"));
        const std::optional<Language> language = context_.desk.settings().language;
        int chosen = language || current_language() != system_language()
                         ? 1 + static_cast<int>(current_language())
                         : 0;
        if (segmented(chosen, {tr("As the system"), "English", "Tiếng Việt"})) {
            context_.choose_language(chosen == 0 ? std::nullopt
                                                 : std::optional{static_cast<Language>(chosen - 1)});
        }
    }

    static void draw_choices(Settings& settings) {
        section(tr("Look"));
        segmented(settings.theme, {tr("Notebook"), tr("Dark"), tr("Wood")});
        stepper(tr("Text size"), settings.text_percent, Settings::smallest_text, Settings::largest_text, 10,
                fmt::format("{}%", settings.text_percent));
        toggle(tr("Move numbers"), settings.move_numbers);
        toggle(tr("Sound"), settings.sound);
        section(tr("Engine"));
        stepper(tr("Threads"), settings.threads, 1, core_count());
        caption(tr("For level 10 and hints. This machine has {} cores; using half keeps a laptop cool.",
                   core_count()));
    }

    static void draw_keys() {
        section(tr("Keyboard"));
        const std::array<std::pair<std::string, std::string>, 13> keys{
            {{"← ↑ → ↓, Enter", tr("Choose a cell, play")},
             {"Tab", tr("Go to the buttons")},
             {"Ctrl+Z, Ctrl+Y", tr("Undo, redo")},
             {"H", tr("Hint")},
             {"G", tr("Move now")},
             {"R", tr("Resign, rematch")},
             {"N, M", tr("Move numbers, sound")},
             {"Ctrl+N", tr("New game")},
             {"Ctrl+O, Ctrl+S", tr("Open, save")},
             {"Ctrl+L", tr("Switch language")},
             {"F11", tr("Full screen")},
             {"Esc", tr("Menu")},
             {"Ctrl+Q", tr("Quit")}}};
        for (const auto& [key, action] : keys) {
            label(key, Font::body, theme().muted);
            ImGui::SameLine(px(150));
            label(action);
            space(gap::tiny);
        }
    }

    Context& context_;
};

}  // namespace

std::unique_ptr<Screen> make_settings_screen(Context& context) {
    return std::make_unique<SettingsScreen>(context);
}

}  // namespace caro::ui
