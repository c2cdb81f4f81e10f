#include "game/ui/theme.hpp"

#include <cmath>

namespace caro::ui {
namespace {

constexpr ImU32 rgb(unsigned hex) {
    return IM_COL32(hex >> 16, hex >> 8 & 0xff, hex & 0xff, 0xff);
}

// One for each ThemeName, in its order.
constexpr std::array<Theme, 3> themes{{
    {.background = rgb(0xf3f1ea),
     .surface = rgb(0xffffff),
     .control = rgb(0xfaf9f5),
     .border = rgb(0xdcd9cf),
     .text = rgb(0x22272f),
     .muted = rgb(0x666d78),
     .accent = rgb(0x1f5fbf),
     .on_accent = rgb(0xffffff),
     .good = rgb(0x1d8348),
     .bad = rgb(0xc6352f),
     .paper = rgb(0xfffefa),
     .grid = rgb(0xc2d5e8),
     .coordinates = rgb(0x74839a),
     .highlight = rgb(0xffd84d),
     .ink = {rgb(0x1f5fbf), rgb(0xd6403a)},
     .stones_on_lines = false},
    {.background = rgb(0x16191e),
     .surface = rgb(0x21252c),
     .control = rgb(0x2e343d),
     .border = rgb(0x39404b),
     .text = rgb(0xe6e9ee),
     .muted = rgb(0x98a1ae),
     .accent = rgb(0x6aa5f8),
     .on_accent = rgb(0x10151c),
     .good = rgb(0x5fcf8d),
     .bad = rgb(0xf47a72),
     .paper = rgb(0x1d222a),
     .grid = rgb(0x384353),
     .coordinates = rgb(0x8391a5),
     .highlight = rgb(0xb8982f),
     .ink = {rgb(0x6aa5f8), rgb(0xf47a72)},
     .stones_on_lines = false},
    {.background = rgb(0xefe7da),
     .surface = rgb(0xfdfaf4),
     .control = rgb(0xf8f2e6),
     .border = rgb(0xd9ccb6),
     .text = rgb(0x2d2419),
     .muted = rgb(0x73664f),
     .accent = rgb(0x9a5418),
     .on_accent = rgb(0xffffff),
     .good = rgb(0x2c7a3d),
     .bad = rgb(0xb8322a),
     .paper = rgb(0xe3b873),
     .grid = rgb(0x7d5c2c),
     .coordinates = rgb(0x65481e),
     .highlight = rgb(0xe8472f),
     .ink = {rgb(0x1e1e22), rgb(0xfaf8f2)},
     .stones_on_lines = true},
}};

const Theme* theme_in_use = themes.data();
float scale_in_use = 1;

void set_colours(ImGuiStyle& style) {
    const auto set = [&](ImU32 colour, std::initializer_list<ImGuiCol> slots) {
        for (const ImGuiCol slot : slots) {
            style.Colors[slot] = ImGui::ColorConvertU32ToFloat4(colour);
        }
    };
    const Theme& t = theme();
    set(t.text, {ImGuiCol_Text});
    set(t.muted, {ImGuiCol_TextDisabled, ImGuiCol_ScrollbarGrabActive, ImGuiCol_ScrollbarGrabHovered});
    set(t.surface, {ImGuiCol_PopupBg, ImGuiCol_TableHeaderBg});
    set(t.control, {ImGuiCol_FrameBg, ImGuiCol_Button});
    set(blend(t.control, t.text, 0.07F),
        {ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive, ImGuiCol_ButtonHovered, ImGuiCol_ButtonActive,
         ImGuiCol_HeaderHovered});
    set(t.border, {ImGuiCol_Border, ImGuiCol_Separator, ImGuiCol_ScrollbarGrab, ImGuiCol_TableBorderLight,
                   ImGuiCol_TableBorderStrong});
    set(t.accent,
        {ImGuiCol_NavHighlight, ImGuiCol_CheckMark, ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive});
    set(faded(t.accent, 0.2F), {ImGuiCol_Header, ImGuiCol_HeaderActive, ImGuiCol_TextSelectedBg});
    set(faded(t.text, 0.035F), {ImGuiCol_TableRowBgAlt});
    set(IM_COL32(0, 0, 0, 90), {ImGuiCol_ModalWindowDimBg});
    set(0, {ImGuiCol_WindowBg, ImGuiCol_ChildBg, ImGuiCol_ScrollbarBg, ImGuiCol_BorderShadow});
}

}  // namespace

const Theme& theme() {
    return *theme_in_use;
}

void use_theme(ThemeName name, float scale) {
    theme_in_use = &themes[static_cast<int>(name)];
    scale_in_use = scale;
    ImGuiStyle& style = ImGui::GetStyle();
    style.WindowPadding = {px(gap::medium), px(gap::medium)};
    style.FramePadding = {px(10), px(8)};
    style.ItemSpacing = {px(gap::small), px(gap::small)};
    style.CellPadding = {px(gap::small), px(gap::tiny)};
    style.ScrollbarSize = px(10);
    style.WindowRounding = style.PopupRounding = style.ChildRounding = px(12);
    style.FrameRounding = style.ScrollbarRounding = px(corner_radius);
    style.WindowBorderSize = 0;
    style.FrameBorderSize = style.PopupBorderSize = style.ChildBorderSize = 1;
    style.DisabledAlpha = 0.4F;
    style.CircleTessellationMaxError = 0.1F;
    set_colours(style);
}

float px(float length) {
    return std::round(length * scale_in_use);
}

ImU32 faded(ImU32 colour, float opacity) {
    return blend(colour & ~IM_COL32_A_MASK, colour, opacity);
}

ImU32 blend(ImU32 from, ImU32 to, float share) {
    const ImVec4 a = ImGui::ColorConvertU32ToFloat4(from);
    const ImVec4 b = ImGui::ColorConvertU32ToFloat4(to);
    return ImGui::ColorConvertFloat4ToU32({std::lerp(a.x, b.x, share), std::lerp(a.y, b.y, share),
                                           std::lerp(a.z, b.z, share), std::lerp(a.w, b.w, share)});
}

}  // namespace caro::ui
