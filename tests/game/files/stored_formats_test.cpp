// tests/samples holds what each released version stored. Every later one must open it whole.

#include "ai/training/scored_game.hpp"
#include "game/files/game_file.hpp"
#include "game/files/library.hpp"
#include "game/session/play_session.hpp"
#include "tests/support/command_line.hpp"
#include "tests/support/games.hpp"

namespace caro::testing {
namespace {

using ::testing::HasSubstr;

class Version1 : public CommandLine {
protected:
    Version1() {
        std::filesystem::copy(CARO_TESTS "/samples/version-1", files.path(""),
                              std::filesystem::copy_options::recursive);
    }

    static GameSetup setup() {
        return {{Variant::caro6, true},
                {9, 11},
                Players::two_computers,
                Side::o,
                {Ai::alphabeta, 4, 5, {classic::Evaluation::longest_run}},
                {Ai::engine, 7, 2, {}, "engines/pbrain-bạn"},
                5,
                Opening::swap2,
                {Timing::per_game, 15, 180, 2}};
    }
};

TEST_F(Version1, SettingsOpenWhole) {
    const Settings expected{Language::vietnamese,  ThemeName::wood, 120, false, true, 3, setup(),
                            {"engines/pbrain-bạn"}};
    EXPECT_EQ(Desk{files.folders()}.settings(), expected);
    EXPECT_EQ(parse_settings(to_json_text(expected)), expected);
    EXPECT_EQ(parse_settings(R"({"version": 1})"), Settings{});
}

TEST_F(Version1, TheGameInPlayOpensWhole) {
    const SavedGame first = parse_saved_game(files.read("data/current-game.json"));
    for (const SavedGame& saved : {first, parse_saved_game(to_json_text(first))}) {
        EXPECT_EQ(saved.setup, setup());
        EXPECT_EQ(saved.earlier_games, (RunningScore{1, 2, 3}));
        EXPECT_EQ(to_string(saved.game.moves()), "e6 f7 d8 e7");
        EXPECT_EQ(to_string(saved.game.moves_ahead()), "d7");
        EXPECT_EQ(std::tuple(saved.stage, saved.swapped, saved.fixed_plies, saved.counts),
                  std::tuple(Stage::playing, true, 3, true));
        EXPECT_EQ(saved.spent_ms, (PerSide<int>{-1500, 4200}));
        EXPECT_EQ(saved.file, "2027-01-02_103000_00a1b2.sgf");
    }
}

TEST_F(Version1, ProgressOpensWhole) {
    const Achievements read = Desk{files.folders()}.achievements();
    ASSERT_EQ(read.games.size(), 2);
    EXPECT_EQ(std::pair(read.games[1].level, read.games[1].half_points), std::pair(4, 1));
    EXPECT_EQ(read.puzzles,
              (std::map<std::uint64_t, PuzzleMark>{{77, PuzzleMark::tried}, {~0ULL, PuzzleMark::solved}}));
}

TEST_F(Version1, TheLibraryOpensWhole) {
    const LibraryEntry entry = list_library(files.folders(), {}).at(0);
    EXPECT_EQ(entry.date, "2027-01-02 10:30");
    EXPECT_EQ(entry.names[Side::o], "Bình ] An");
    EXPECT_EQ(entry.rules, setup().rules);
    Game game = load_game(entry.path).whole();
    game.undo();
    EXPECT_EQ(game.node(game.cursor()).comment, "=hay");
    EXPECT_EQ(game.node(game.cursor()).children.size(), 2);
}

TEST_F(Version1, MatchesAndSelfPlayOpenWhole) {
    EXPECT_EQ(answer({"rate", to_utf8(files.path("match.sgf"))})["wins"], 2);
    const training::ScoredGames read = training::read_scored_games(files.read("games.bin"));
    EXPECT_EQ(read.skipped_bytes, 0);
    ASSERT_EQ(read.games.size(), 2);
    EXPECT_EQ(read.games[1].replayed().rules().variant, Variant::renju);
}

TEST(StoredFiles, ThoseOfANewerVersionAreRefusedAndNotOverwritten) {
    const UserFiles files;
    const std::map<std::string, std::string> newer{{"config/settings.json", R"({"version": 2})"},
                                                   {"data/current-game.json", R"({"version": 2})"},
                                                   {"data/progress.txt", "caro-progress 2\nsomething new"}};
    for (const auto& [name, text] : newer) {
        files.write(name, text);
    }
    Desk desk{files.folders()};
    PlaySession play{desk, 1};
    desk.change_settings({.theme = ThemeName::dark});
    desk.record({3, 2});
    play.start({.players = Players::two_people});
    play.play(cell("h8"));
    desk.writer.flush();
    ASSERT_EQ(desk.notices.size(), newer.size());
    for (const Notice& notice : desk.notices) {
        EXPECT_THAT(notice.text.english(), HasSubstr("newer version"));
    }
    for (const auto& [name, text] : newer) {
        EXPECT_EQ(files.read(name), text);
    }
    EXPECT_EQ(list_library(files.folders(), {}).size(), 1);
}

}  // namespace
}  // namespace caro::testing
