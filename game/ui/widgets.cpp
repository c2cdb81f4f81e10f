#include "game/ui/widgets.hpp"

#include <algorithm>
#include <cmath>

#include "game/ui/landmarks.hpp"

namespace caro::ui {
namespace {

bool has_key_focus() {
    return ImGui::IsItemFocused() && ImGui::GetIO().NavVisible;
}

bool hit_area(const std::string& name, ImVec2 size) {
    ImGui::PushID(name.data(), name.data() + name.size());
#if IMGUI_VERSION_NUM >= 19140
    const bool clicked =
        ImGui::InvisibleButton("", {std::max(size.x, 1.0F), size.y}, ImGuiButtonFlags_EnableNav);
#else
    const bool clicked = ImGui::InvisibleButton("", {std::max(size.x, 1.0F), size.y});
#endif
    ImGui::PopID();
    landmark(name);
    return clicked;
}

void outline_if_focused() {
    if (has_key_focus()) {
        const Box box = last_item().inset(1);
        canvas().AddRect(box.min, box.max, theme().text, px(corner_radius), 0, px(2));
    }
}

}  // namespace

void label(std::string_view text, Font which, ImU32 colour) {
    const ScopedFont scope{which};
    ImGui::PushStyleColor(ImGuiCol_Text, colour != 0 ? colour : theme().text);
    ImGui::PushTextWrapPos(0);
    ImGui::TextUnformatted(text.empty() ? "" : text.data(),
                           text.empty() ? nullptr : text.data() + text.size());
    ImGui::PopTextWrapPos();
    ImGui::PopStyleColor();
    landmark(text);
}

void caption(std::string_view text) {
    label(text, Font::small, theme().muted);
}

void section(std::string_view title) {
    if (ImGui::GetCursorPosY() > ImGui::GetCursorStartPos().y + ImGui::GetScrollY()) {
        space();
    }
    label(title, Font::bold);
}

void tooltip(std::string_view text) {
    if (!ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled) || ImGui::IsAnyMouseDown()) {
        return;
    }
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {px(10), px(6)});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, px(6));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 1);
    ImGui::BeginTooltip();
    {
        const ScopedFont scope{Font::small};
        ImGui::PushTextWrapPos(px(340));
        ImGui::TextUnformatted(text.data(), text.data() + text.size());
        ImGui::PopTextWrapPos();
    }
    ImGui::EndTooltip();
    ImGui::PopStyleVar(3);
}

Tile tile(const std::string& name, ImVec2 size, Emphasis emphasis) {
    const bool clicked = hit_area(name, size);
    const Box box = last_item();
    const Theme& t = theme();
    const std::array fills{t.control, t.accent, faded(t.text, 0), blend(t.surface, t.accent, 0.12F)};
    const float hover = ImGui::IsItemActive() ? 0.14F : 0.07F * static_cast<float>(ImGui::IsItemHovered());
    canvas().AddRectFilled(box.min, box.max,
                           ImGui::GetColorU32(blend(fills[static_cast<int>(emphasis)], t.text, hover)),
                           px(corner_radius));
    if (emphasis == Emphasis::normal) {
        canvas().AddRect(box.min, box.max, ImGui::GetColorU32(t.border), px(corner_radius));
    } else if (emphasis == Emphasis::selected) {
        canvas().AddRect(box.min, box.max, ImGui::GetColorU32(t.accent), px(corner_radius), 0, 1.5F);
    }
    outline_if_focused();
    return {clicked, box};
}

bool button(const std::string& text, const ButtonStyle& style) {
    std::string shown = style.icon_only ? "" : text;
    if (style.icon != nullptr) {
        shown = style.icon_only ? style.icon : fmt::format("{}  {}", style.icon, text);
    }
    const Font which = style.emphasis == Emphasis::primary ? Font::bold : Font::body;
    const float natural = style.icon_only ? px(control_height) : measure(shown, which).x + 2 * px(14);
    const float width = style.width > 0 ? style.width : natural;
    if (measure(shown, which).x + px(gap::small) > width && !style.icon_only) {
        shown = text;  // the words matter more than the icon
    }
    ImGui::BeginDisabled(!style.enabled);
    const auto [clicked, box] = tile(text, {width, px(control_height)}, style.emphasis);
    const std::array inks{theme().text, theme().on_accent, theme().text, theme().accent};
    draw_text(box.centre(), {0.5F, 0.5F}, shown, inks[static_cast<int>(style.emphasis)], which);
    ImGui::EndDisabled();
    if (style.icon_only || style.shortcut != nullptr) {
        tooltip(style.shortcut != nullptr ? fmt::format("{} ({})", text, style.shortcut) : text);
    }
    return clicked;
}

bool toggle(const std::string& text, bool& value) {
    const bool clicked = hit_area(text, {width_or_rest(0), px(30)});
    value = value != clicked;
    const Box row = last_item();
    outline_if_focused();
    draw_text({row.min.x, row.centre().y}, {0, 0.5F}, text, theme().text);
    const float radius = px(11);
    const ImVec2 right{row.max.x - radius, row.centre().y};
    const ImVec2 left = right - ImVec2{px(18), 0};
    canvas().AddRectFilled(
        left - ImVec2{radius, radius}, right + ImVec2{radius, radius},
        ImGui::GetColorU32(value ? theme().accent : blend(theme().border, theme().muted, 0.3F)), radius);
    canvas().AddCircleFilled(value ? right : left, radius - px(3), theme().surface);
    return clicked;
}

bool segmented(std::span<const std::string> choices, int& chosen, float width) {
    // Each gets its label's width, and an equal share of what is left.
    float spare = width_or_rest(width) - px(gap::tiny) * static_cast<float>(choices.size() - 1);
    for (const std::string& choice : choices) {
        spare -= measure(choice).x;
    }
    const int before = chosen;
    for (int index = 0; index < std::ssize(choices); ++index) {
        if (index > 0) {
            ImGui::SameLine(0, px(gap::tiny));
        }
        const float own_width =
            std::floor(measure(choices[index]).x + spare / static_cast<float>(choices.size()));
        if (button(choices[index], {.emphasis = index == before ? Emphasis::selected : Emphasis::normal,
                                    .width = own_width})) {
            chosen = index;
        }
    }
    return chosen != before;
}

void tabs(std::span<const std::string> names, int& chosen) {
    const Box row = remaining_box();
    const float width = std::floor(row.width() / static_cast<float>(names.size()));
    const float bottom = row.min.y + px(control_height);
    canvas().AddRectFilled({row.min.x, bottom - 1}, {row.max.x, bottom}, theme().border);
    for (int index = 0; index < std::ssize(names); ++index) {
        if (index > 0) {
            ImGui::SameLine(0, 0);
        }
        const auto [clicked, box] = tile(names[index], {width, px(control_height)}, Emphasis::quiet);
        draw_text(box.centre(), {0.5F, 0.5F}, names[index], index == chosen ? theme().accent : theme().muted,
                  Font::bold);
        if (index == chosen) {
            canvas().AddRectFilled({box.min.x, bottom - px(2)}, {box.max.x, bottom}, theme().accent);
        }
        chosen = clicked ? index : chosen;
    }
    space();
}

int menu(const std::string& text, std::span<const MenuEntry> entries, ButtonStyle style, int current) {
    style.icon = style.icon != nullptr ? style.icon : icon::down;
    ImGui::PushID(text.data(), text.data() + text.size());
    if (button(text, style)) {
        ImGui::OpenPopup("menu");
    }
    const Box opener = last_item();
    const float padding = px(gap::small);
    const bool detailed =
        std::ranges::any_of(entries, [](const MenuEntry& entry) { return !entry.detail.empty(); });
    float width = std::max(opener.width(), detailed ? px(460) : 0);
    for (const MenuEntry& entry : entries) {
        width = std::max(width, measure(entry.title).x + 2 * measure(entry.shortcut).x + 5 * padding);
    }
    const ImVec2 display = ImGui::GetIO().DisplaySize;
    const bool upwards = opener.min.y > 0.6F * display.y;
    ImGui::SetNextWindowPos(
        {std::min(opener.min.x, display.x - width - padding), upwards ? opener.min.y - 2 : opener.max.y + 2},
        ImGuiCond_Always, {0, upwards ? 1.0F : 0.0F});
    ImGui::SetNextWindowSizeConstraints(
        {width, 0}, {width, (upwards ? opener.min.y : display.y - opener.max.y) - padding});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {padding, padding});
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, px(2)});
    int chosen = -1;
    if (ImGui::BeginPopup("menu")) {
        for (int index = 0; index < std::ssize(entries); ++index) {
            const auto& [title, detail, shortcut] = entries[index];
            const float wrap = width_or_rest(0) - 2 * padding;
            const float height = px(32) + (detail.empty() ? 0 : measure(detail, Font::small, wrap).y + px(2));
            const auto [clicked, box] = tile(title, {width_or_rest(0), height},
                                             index == current ? Emphasis::selected : Emphasis::quiet);
            draw_text(box.min + ImVec2{padding, px(16)}, {0, 0.5F}, title, theme().text,
                      detailed ? Font::bold : Font::body);
            draw_paragraph(box.min + ImVec2{padding, px(27)}, wrap, detail, theme().muted, Font::small);
            draw_text({box.max.x - padding, box.min.y + px(16)}, {1, 0.5F}, shortcut, theme().muted,
                      Font::small);
            if (index == current && ImGui::IsWindowAppearing()) {
                ImGui::SetScrollHereY();
            }
            if (clicked) {
                chosen = index;
                ImGui::CloseCurrentPopup();
            }
        }
        ImGui::EndPopup();
    }
    ImGui::PopStyleVar(2);
    ImGui::PopID();
    return chosen;
}

void progress_bar(float share) {
    ImGui::Dummy({width_or_rest(0), px(6)});
    const Box box = last_item();
    canvas().AddRectFilled(box.min, box.max, theme().border, px(3));
    canvas().AddRectFilled(box.min,
                           {std::lerp(box.min.x, box.max.x, std::clamp(share, 0.0F, 1.0F)), box.max.y},
                           theme().accent, px(3));
}

void draw_busy(ImVec2 at, ImU32 colour) {
    for (int dot = -1; dot <= 1; ++dot) {
        const auto pulse = static_cast<float>(0.6 + 0.4 * std::sin(5 * ImGui::GetTime() - dot));
        canvas().AddCircleFilled(at + ImVec2{px(9) * static_cast<float>(dot), 0}, px(3),
                                 faded(colour, pulse));
    }
    request_frame(0.1F);
}

}  // namespace caro::ui
