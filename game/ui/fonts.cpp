#include "game/ui/fonts.hpp"

#include <array>
#include <string_view>

#include <imgui_freetype.h>

#include "game/ui/theme.hpp"

namespace caro {

namespace assets {
extern const std::string_view regular_font;
extern const std::string_view bold_font;
extern const std::string_view mono_font;
extern const std::string_view icon_font;
}  // namespace assets

namespace ui {
namespace {

// Pairs of first and last: Latin, Vietnamese, α and β, punctuation, arrows, and the signs of mathematics.
constexpr std::array<ImWchar, 33> text_glyphs{
    0x0020, 0x017f, 0x01a0, 0x01b0, 0x0300, 0x0323, 0x03b1, 0x03b2, 0x1ea0, 0x1ef9, 0x2013, 0x2026, 0x2190,
    0x2193, 0x2212, 0x2212, 0x221a, 0x221e, 0x2248, 0x2248, 0x2260, 0x2265, 0xfffd, 0xfffd, 0};
constexpr std::array<ImWchar, 5> icon_glyphs{0xf000, 0xf107, 0xf201, 0xf201, 0};
constexpr std::array<ImWchar, 3> plain_glyphs{0x0020, 0x007e, 0};

std::array<ImFont*, 6> fonts{};

ImFont* add(std::string_view bytes, float size, const ImWchar* glyphs, bool merge = false) {
    ImFontConfig config;
    config.FontDataOwnedByAtlas = false;
    config.MergeMode = merge;
    config.FontBuilderFlags = ImGuiFreeTypeBuilderFlags_LightHinting;
    return ImGui::GetIO().Fonts->AddFontFromMemoryTTF(
        const_cast<char*>(bytes.data()), static_cast<int>(bytes.size()), px(size), &config, glyphs);
}

ImFont* add_with_icons(std::string_view bytes, float size) {
    add(bytes, size, text_glyphs.data());
    return add(assets::icon_font, size * 0.8F, icon_glyphs.data(), true);
}

}  // namespace

void build_fonts() {
    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    atlas.Clear();
    atlas.FontBuilderIO = ImGuiFreeType::GetBuilderForFreeType();
    fonts = {
        add_with_icons(assets::regular_font, 18),        add(assets::regular_font, 16, text_glyphs.data()),
        add_with_icons(assets::bold_font, 18),           add(assets::bold_font, 25, text_glyphs.data()),
        add(assets::bold_font, 72, plain_glyphs.data()), add(assets::mono_font, 18, text_glyphs.data())};
    atlas.Build();
}

ImFont* font(Font which) {
    return fonts[static_cast<int>(which)];
}

}  // namespace ui
}  // namespace caro
