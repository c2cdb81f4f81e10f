// Controls that more than one screen offers.

#include "game/ui/screen.hpp"

namespace caro::ui {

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
