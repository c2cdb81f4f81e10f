#include "game/session/desk.hpp"
#include "tests/support/games.hpp"
#include "tests/support/user_files.hpp"

namespace caro::testing {
namespace {

using namespace std::string_view_literals;
using ::testing::HasSubstr;

TEST(TextFile, ReadsEachEncodingThatEditorsSave) {
    const UserFiles files;
    for (const std::string_view bytes : {"cờ"sv,
                                         "\xef\xbb\xbf"
                                         "cờ"sv,
                                         "\xff\xfe"
                                         "c\0\xdd\x1e"sv,
                                         "\xfe\xff\0c\x1e\xdd"sv}) {
        EXPECT_EQ(trim(read_text(files.write("text", bytes))), "cờ");
    }
    EXPECT_EQ(trim(read_text(files.write("text", "[\xd6]\xe1"))), "[\ufffd]\ufffd");
}

TEST(TextFile, AFailedWriteSaysSoAndLeavesNothingBehind) {
    const UserFiles files;
    files.write("plain", "old");
    EXPECT_THAT(error_of([&] { files.write("plain/inside", "new"); }), HasSubstr("cannot be written"));
    EXPECT_EQ(files.read("plain"), "old");
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator{files.path("")}, {}), 1);
}

TEST(StoredFiles, ADamagedFileIsKeptAndExplained) {
    const UserFiles files;
    int copy = 0;
    for (const auto& [text, cause] :
         {std::pair{"{\"version\": 1,\n\"sou", "line 2: it is not valid JSON"},
          {"", "not valid JSON"},
          {"[]", "of the wrong kind"},
          {R"({"version": 1, "sound": 3})", "of the wrong kind"},
          {R"({"version": 1, "setup": {"width": 1e99}})", "width must be from 5 to 26"},
          {R"({"version": 1, "theme": "pink"})", "unknown name \"pink\""}}) {
        files.write("config/settings.json", text);
        const Desk desk{files.folders()};
        EXPECT_EQ(desk.settings(), Settings{});
        ASSERT_EQ(desk.notices.size(), 1);
        EXPECT_THAT(desk.notices[0].text.english(), HasSubstr(cause));
        EXPECT_EQ(files.read(++copy == 1 ? "config/settings.json.damaged"
                                         : fmt::format("config/settings.json.damaged-{}", copy)),
                  text);
    }
}

}  // namespace
}  // namespace caro::testing
