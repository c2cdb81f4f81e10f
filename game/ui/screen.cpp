#include "game/ui/screen.hpp"

namespace caro::ui {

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

void draw_size_choice(Size& size) {
    stepper(tr("Width"), size.width, Size::smallest, Size::largest);
    stepper(tr("Height"), size.height, Size::smallest, Size::largest);
    constexpr std::array usual{10, 15, 20, 26};
    const std::array<std::string, 4> names{"10×10", "15×15", "20×20", "26×26"};
    const auto is_current = [size](int side) { return size == Size{side, side}; };
    int chosen = static_cast<int>(std::ranges::find_if(usual, is_current) - usual.begin());
    if (segmented(names, chosen)) {
        size = {usual[chosen], usual[chosen]};
    }
}

void draw_edge_choice(Rules& rules) {
    ImGui::BeginDisabled(!rules.has_blocking());
    rules.edge_blocks = rules.edge_blocks && rules.has_blocking();
    toggle(tr("The edge of the board blocks too"), rules.edge_blocks);
    ImGui::EndDisabled();
}

void draw_program_menu(Context& context, const std::string& current, bool with_ours, float width,
                       const std::function<void(const std::string&)>& choose) {
    const auto name_of = [](const std::string& program) {
        return program.empty() ? tr("Our engine") : excerpt(PlayerChoice{.program = program}.name(), 20);
    };
    std::vector<std::string> programs = context.desk.settings().programs;
    programs.insert(programs.begin(), with_ours ? 1 : 0, "");
    std::vector<MenuEntry> entries;
    entries.reserve(programs.size() + 2);
    for (const std::string& program : programs) {
        entries.push_back({name_of(program), excerpt(program, 200)});
    }
    entries.push_back({tr("Add a Gomocup engine…"), {}});
    if (!current.empty()) {
        entries.push_back({tr("Take {} off this list", name_of(current)), {}});
    }
    const auto count = static_cast<int>(programs.size());
    const auto place = static_cast<int>(std::ranges::find(programs, current) - programs.begin());
    const int chosen = menu(name_of(current), entries, {.width = width}, place < count ? place : -1);
    if (chosen == count) {
        context.ask_for_program(choose);
    } else if (chosen > count) {
        context.change_settings([&](Settings& settings) { std::erase(settings.programs, current); });
        choose("");
    } else if (chosen >= 0) {
        choose(programs[chosen]);
    }
}

}  // namespace caro::ui
