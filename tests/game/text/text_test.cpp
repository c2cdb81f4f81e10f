#include <gmock/gmock.h>

#include "game/text/figures.hpp"
#include "game/text/translation.hpp"

namespace caro {
namespace {

class InVietnamese : public ::testing::Test {
protected:
    InVietnamese() { set_language(Language::vietnamese); }
    ~InVietnamese() override { set_language(Language::english); }
};

TEST_F(InVietnamese, TranslatesPatternsButNotTheUsersText) {
    EXPECT_EQ(tr(InputError("{} is occupied", "Undo {}").at_line(3).message()),
              "dòng 3: ô Undo {} đã có quân");
}

TEST_F(InVietnamese, WritesNumbersItsOwnWay) {
    EXPECT_EQ(grouped(1'234'567), "1.234.567");
    EXPECT_EQ(duration_text(90), "1,50 phút");
}

TEST(Translations, KeepEveryPlaceholder) {
    ASSERT_GT(vietnamese_texts().size(), 100);
    for (const auto& [english, vietnamese] : vietnamese_texts()) {
        EXPECT_EQ(std::ranges::count(english, '{'), std::ranges::count(vietnamese, '{')) << english;
        EXPECT_NO_THROW(Message(vietnamese.c_str(), 1, 2, 3, 4, 5, 6).english()) << english;
    }
}

TEST(Figures, PickTheUnitThatSuits) {
    EXPECT_EQ(grouped(999), "999");
    EXPECT_EQ(grouped(1000), "1,000");
    EXPECT_EQ(rounded(12'345), "12.3 k");
    EXPECT_EQ(duration_text(0.0123), "12.3 ms");
    EXPECT_EQ(duration_text(3e5), "3.47 days");
}

}  // namespace
}  // namespace caro
