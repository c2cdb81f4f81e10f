#include "game/ui/fonts.hpp"

#include <gtest/gtest.h>
#include <utf8.h>

#include "game/ui/theme.hpp"

namespace caro::ui {
namespace {

TEST(Fonts, HaveEveryGlyphOfBothLanguages) {
    ImGui::CreateContext();
    use_theme(ThemeName::notebook, 1);
    build_fonts();
    for (const auto& [english, vietnamese] : vietnamese_texts()) {
        for (const char32_t code : utf8::utf8to32(english + vietnamese)) {
            for (const Font which : {Font::body, Font::small, Font::bold, Font::heading}) {
                ASSERT_TRUE(code == '\n' ||
                            font(which)->FindGlyphNoFallback(static_cast<ImWchar>(code)) != nullptr)
                    << "U+" << std::hex << static_cast<unsigned>(code) << " in " << english;
            }
        }
    }
    ImGui::DestroyContext();
}

}  // namespace
}  // namespace caro::ui
