#include "game/files/saved_game.hpp"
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

// The samples of each released format. Every later version must open them as they are.
constexpr std::string_view setup_1 =
    R"({"rule": "caro6", "edge_blocks": true, "width": 9, "height": 11, "against_computer": true,
    "own_side": "o", "ai": "alphabeta", "level": 3, "depth": 5, "evaluation": "longest-run"})";
const GameSetup sample_setup{{Variant::caro6, true},
                             {9, 11},
                             Players::against_computer,
                             Side::o,
                             {Ai::alphabeta, 3, 5, {classic::Evaluation::longest_run}}};

TEST(StoredFormats, SettingsOfVersion1OpenWhole) {
    const Settings expected{Language::vietnamese, ThemeName::wood, 120, false, true, 3, sample_setup};
    EXPECT_EQ(
        parse_settings(fmt::format(R"({{"version": 1, "language": "vi", "theme": "wood", "text_percent": 120,
        "sound": false, "move_numbers": true, "threads": 3, "setup": {}}})",
                                   setup_1)),
        expected);
    EXPECT_EQ(parse_settings(to_json_text(expected)), expected);
    EXPECT_EQ(parse_settings(R"({"version": 1})"), Settings{});
}

TEST(StoredFormats, ASavedGameOfVersion1OpensWhole) {
    const SavedGame first = parse_saved_game(
        fmt::format(R"json({{"version": 1, "setup": {}, "wins": 1, "losses": 2, "draws": 3, "ply": 2,
        "sgf": "(;GM[4]FF[4]CA[UTF-8]AP[Caro:0.1.0]SZ[9:11]RU[caro6 edge-blocks];B[ef];W[fe];B[dd])\n"}})json",
                    setup_1));
    for (const SavedGame& saved : {first, parse_saved_game(to_json_text(first))}) {
        EXPECT_EQ(saved.setup, sample_setup);
        EXPECT_EQ(saved.earlier_games, (RunningScore{1, 2, 3}));
        EXPECT_EQ(to_string(saved.game.moves()), "e6 f7");
        EXPECT_EQ(to_string(saved.game.moves_ahead()), "d8");
    }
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

TEST(StoredFiles, AFileFromANewerVersionIsNotOverwritten) {
    const UserFiles files;
    files.write("config/settings.json", R"({"version": 2})");
    Desk desk{files.folders()};
    desk.change_settings({.theme = ThemeName::dark});
    desk.writer.flush();
    EXPECT_THAT(desk.notices.at(0).text.english(), HasSubstr("newer version"));
    EXPECT_EQ(files.read("config/settings.json"), R"({"version": 2})");
}

}  // namespace
}  // namespace caro::testing
