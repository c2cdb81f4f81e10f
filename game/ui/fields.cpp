// The controls of widgets.hpp that hold a number or a text.

#include <algorithm>
#include <cmath>

#include <imgui.h>
#include <imgui_stdlib.h>

#include "game/ui/landmarks.hpp"
#include "game/ui/widgets.hpp"

namespace caro::ui {
namespace {

// Starts a row with `name` on the left, and leaves the cursor where a control of `width` ends the row.
void name_row(const std::string& name, float width) {
    const Box row = remaining_box();
    draw_text({row.min.x, row.min.y + px(control_height) / 2}, {0, 0.5F}, name, theme().text);
    ImGui::SetCursorScreenPos({row.max.x - width, row.min.y});
}

}  // namespace

bool stepper(const std::string& name, int& value, int least, int most, int step, const std::string& shown) {
    const std::string text = shown.empty() ? std::to_string(value) : shown;
    const float middle = std::max(px(48), measure(text, Font::bold).x + px(gap::medium));
    const int before = value;
    name_row(name, 2 * px(control_height) + middle);
    if (button(name + " −", {.icon = icon::minus, .enabled = value > least, .icon_only = true})) {
        value = std::max(least, value - step);
    }
    draw_text({last_item().max.x + middle / 2, last_item().centre().y}, {0.5F, 0.5F}, text, theme().text,
              Font::bold);
    ImGui::SameLine(0, middle);
    if (button(name + " +", {.icon = icon::plus, .enabled = value < most, .icon_only = true})) {
        value = std::min(most, value + step);
    }
    return value != before;
}

float stepper_width(const std::string& name) {
    return measure(name).x + px(gap::small) + 2 * px(control_height) + px(48);
}

bool number_field(const std::string& name, int& value, int least, int most) {
    const float width = 2 * px(control_height) + px(48);
    const int before = value;
    name_row(name, width);
    ImGui::PushID(name.c_str());
    ImGui::SetNextItemWidth(width);
    ImGui::InputInt("", &value, 0, 0);
    ImGui::PopID();
    landmark(name);
    value = std::clamp(value, least, most);
    return value != before;
}

bool figure_field(const std::string& name, double& value, double most, float width, float spare) {
    name_row(name, width + spare);
    ImGui::SetNextItemWidth(width);
    const bool changed = ImGui::InputDouble("##figure", &value, 0, 0, "%.10g");
    landmark(name);
    value = value >= 0 ? std::min(value, most) : 0;
    return changed;
}

bool slider(const std::string& name, int& value, int least, int most, float width) {
    const int before = value;
    // ImGui's own slider, invisible, does the dragging and the keys.
    for (const ImGuiCol part : {ImGuiCol_FrameBg, ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive,
                                ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive, ImGuiCol_Border}) {
        ImGui::PushStyleColor(part, 0);
    }
    ImGui::PushID(name.c_str());
    ImGui::SetNextItemWidth(width_or_rest(width));
    ImGui::SliderInt("", &value, least, most, "",
                     ImGuiSliderFlags_NoInput | ImGuiSliderFlags_NoRoundToFormat);
    ImGui::PopID();
    ImGui::PopStyleColor(6);
    landmark(name);

    const Box box = last_item();
    const float radius = px(9);
    const float share =
        most > least ? static_cast<float>(value - least) / static_cast<float>(most - least) : 0;
    const ImVec2 knob{std::lerp(box.min.x + radius, box.max.x - radius, share), box.centre().y};
    canvas().AddRectFilled({box.min.x, knob.y - px(3)}, {box.max.x, knob.y + px(3)}, theme().border, px(3));
    canvas().AddRectFilled({box.min.x, knob.y - px(3)}, {knob.x, knob.y + px(3)},
                           ImGui::GetColorU32(theme().accent), px(3));
    canvas().AddCircleFilled(knob, radius, ImGui::GetColorU32(theme().accent));
    return value != before;
}

bool text_field(const std::string& name, std::string& text, float width, bool on_enter) {
    ImGui::PushID(name.c_str());
    ImGui::SetNextItemWidth(width_or_rest(width));
    const bool changed = ImGui::InputTextWithHint("", name.c_str(), &text,
                                                  on_enter ? ImGuiInputTextFlags_EnterReturnsTrue : 0);
    ImGui::PopID();
    landmark(name);
    return changed;
}

bool text_area(const std::string& name, std::string& text, float height) {
    const ScopedFont scope{Font::mono};
    ImGui::PushID(name.c_str());
    const bool changed = ImGui::InputTextMultiline("##area", &text, {width_or_rest(0), height});
    ImGui::PopID();
    landmark(name);
    return changed;
}

// ImGui's editor cannot wrap lines, so at rest its own text is hidden under a wrapped copy.
bool note_field(const std::string& name, std::string& text, float height) {
    static ImGuiID edited = 0;
    const ImGuiID id = ImGui::GetID(name.c_str());
    const bool editing = edited == id;
    ImGui::PushID(name.c_str());
    ImGui::PushStyleColor(ImGuiCol_Text, editing ? theme().text : 0);
    ImGui::PushStyleColor(ImGuiCol_FrameBg, 0);
    const Box box{remaining_box().min, remaining_box().min + ImVec2{width_or_rest(0), height}};
    canvas().AddRectFilled(box.min, box.max, theme().control, px(corner_radius));
    const bool changed = ImGui::InputTextMultiline("##note", &text, box.size());
    ImGui::PopStyleColor(2);
    ImGui::PopID();
    landmark(name);
    edited = ImGui::IsItemActive() ? id : 0;
    if (!editing) {
        constexpr std::size_t longest_shown = 4000;
        const std::string shown = text.substr(0, longest_shown);
        const Box inner = box.inset(px(gap::small));
        canvas().PushClipRect(inner.min, inner.max, true);
        draw_paragraph(inner.min, inner.width(), text.empty() ? name : shown,
                       text.empty() ? theme().muted : theme().text, Font::small);
        canvas().PopClipRect();
        if (measure(shown, Font::small, inner.width()).y > inner.height()) {
            tooltip(shown);
        }
    }
    return changed;
}

}  // namespace caro::ui
