#include "game/files/game_file.hpp"
#include "game/session/analysis_session.hpp"
#include "game/session/library_session.hpp"
#include "game/session/puzzle_session.hpp"
#include "game/session/review_session.hpp"
#include "tests/support/at_desk.hpp"
#include "tests/support/fake_engine.hpp"

namespace caro::testing {
namespace {

using ::testing::HasSubstr;

constexpr Rules freestyle{Variant::freestyle};

class Analysing : public AtDesk {
protected:
    void play(std::string_view moves) {
        for (const Cell move : parse_cells(moves)) {
            session.play(move);
            wait_while([this] { return session.proving(); });
        }
    }

    AnalysisSession session{desk};
};

TEST_F(Analysing, VariationsAndCommentsSurviveSavingAndTurning) {
    play("h8 i9");
    session.step(-1);
    play("a2");
    session.set_comment("góc ] \\");
    EXPECT_TRUE(session.unsaved());
    session.transform(quarter_turn);
    ASSERT_TRUE(session.save_as(files.path("a.psq")));
    EXPECT_TRUE(session.unsaved());
    ASSERT_TRUE(session.save_as(files.path("a.sgf")));
    EXPECT_FALSE(session.unsaved());

    session.load(Game{});
    ASSERT_TRUE(session.open(files.path("a.sgf")));
    EXPECT_EQ(session.position_text(), "h8 i7");
    session.switch_variation(1);
    EXPECT_EQ(session.position_text(), "h8 b15");
    EXPECT_EQ(session.game().node(session.game().cursor()).comment, "góc ] \\");
    session.remove();
    EXPECT_EQ(session.game().node(session.game().cursor()).children.size(), 1);
}

TEST_F(Analysing, OpensTheLegalBeginningAndSaysWhichRule) {
    ASSERT_TRUE(session.open(files.write("bad.sgf", "(;B[hh];W[ii];B[hh])")));
    EXPECT_EQ(session.game().ply(), 2);
    EXPECT_THAT(desk.notices.front().text.english(), HasSubstr("since the file names no rule"));
    EXPECT_THAT(last_notice(), HasSubstr("bad.sgf: line 1: move 3 (h8): h8 is occupied"));
    EXPECT_FALSE(session.paste("dear diary"));
    EXPECT_EQ(session.game().ply(), 2);
}

TEST_F(Analysing, AFailedSaveLeavesItUnsaved) {
    play("h8");
    EXPECT_FALSE(session.save_as(path_from_utf8(files.write("file", "old")) / "a.sgf"));
    EXPECT_THAT(last_notice(), HasSubstr("cannot be written"));
    EXPECT_TRUE(session.unsaved());
}

TEST_F(Analysing, ACopiedPositionIsPastedWhole) {
    Draft draft{{Variant::renju}, Board{{9, 11}}, Side::o};
    draft.paint(cell("c3"), Side::o);
    ASSERT_TRUE(session.set_up(draft));
    play("d4");
    const Game before = session.game();
    const std::string text = session.position_text();
    session.load(Game{});
    ASSERT_TRUE(session.paste(text));
    EXPECT_EQ(describe(session.game()), describe(before));
}

TEST_F(Analysing, AProofAnswersEveryDefence) {
    session.load(game_with("g8 h8 i6 i7", "a1 a3 o1 o3", Side::x, freestyle));
    session.prove();
    wait_while([this] { return session.proving(); });
    const Game::NodeId after_first_move = session.game().cursor();
    for (const std::string_view defence : {"f8", "j8", "i9", "i5", "b2"}) {
        session.go_to(after_first_move);
        play(defence);
        play("o15");
        EXPECT_EQ(session.game().result().value().winner, Side::x) << defence;
    }
    session.load(game_after("h8 i9"));
    session.prove();
    wait_while([this] { return session.proving(); });
    EXPECT_THAT(session.proof_status().english(), HasSubstr("no win by threats"));
}

TEST_F(Analysing, TheEngineRunsOnlyWhileItIsWatched) {
    play("h8");
    EXPECT_FALSE(session.analyst.thinking());
    session.analyst.set_watched(true);
    wait_while([this] { return !session.analyst.thought(); });
    EXPECT_EQ(session.analyst.thought()->variations.size(), 3);
    session.analyst.set_watched(false);
    EXPECT_FALSE(session.analyst.thinking());
}

TEST_F(Analysing, AnOutsideAnalystThatCrashesIsReportedAndSwitchedOff) {
    session.load(game_after("h8", freestyle));
    session.analyst.choose({.program = fake_engine(files, "pbrain-once", "[ $n = 0 ] || exit; echo 0,0")});
    session.analyst.set_watched(true);
    wait_while([this] { return session.analyst.thinking(); });
    EXPECT_THAT(last_notice(), HasSubstr("pbrain-once made no move: it has crashed"));
    EXPECT_FALSE(session.analyst.choice().on);
}

TEST_F(AtDesk, AMistakeCanBeRetried) {
    ReviewSession review{desk};
    review.start(game_after("h8 a1 i8 a3 j8 a5 k8 g8 c12 l8", freestyle), Side::x);
    wait_while([&] { return review.working(); });
    ASSERT_THAT(review.plies_before_mistakes(), ::testing::Contains(8));
    review.start_retry();
    while (review.game().ply() != 8) {
        review.next_retry();
    }
    for (const auto& [move, right] : {std::pair{"c12", false}, {"o1", false}, {"l8", true}}) {
        review.attempt(cell(move));
        wait_while([&] { return review.working(); });
        EXPECT_EQ(review.retry()->solved(), right) << move;
    }
    Game annotated = review.annotated();
    annotated.go_to_ply(9);
    EXPECT_THAT(annotated.node(annotated.cursor()).comment, HasSubstr("five in a row at l8"));
}

TEST_F(AtDesk, APuzzleTakesAnyWinningMoveAndIsRemembered) {
    const std::vector puzzles{parse_puzzle("freestyle 15x15 2 easy h8a1i8a3j8a5"),
                              parse_puzzle("freestyle 15x15 2 easy h7a1i7a3j7a5")};
    PuzzleSession session{desk, puzzles};
    const auto play = [&](std::string_view move) {
        session.play(cell(move));
        wait_while([&] { return session.state() == PuzzleSession::State::checking; });
    };
    play("o15");
    EXPECT_EQ(session.state(), PuzzleSession::State::refuted);
    for (const std::string_view open_four : {"g8", "k8"}) {
        session.try_again();
        play(open_four);
        ASSERT_EQ(session.moves_left(), 1);
        const std::vector<Cell> ends = parse_cells(open_four == "g8" ? "f8 k8" : "g8 l8");
        play(to_string(session.game().is_legal(ends[0]) ? ends[0] : ends[1]));
        EXPECT_EQ(session.state(), PuzzleSession::State::solved);
    }
    desk.writer.flush();
    Desk next_day{files.folders()};
    EXPECT_EQ((PuzzleSession{next_day, puzzles}.number()), 1);
}

TEST_F(AtDesk, TheLibraryListsFiltersAndRemoves) {
    files.write("data/games/2030-01-02_030405_aa.sgf", "(;PW[Caro level:3]RU[renju];B[hh])");
    files.write("data/games/2030-01-03_030405_bb.sgf", "(;B[hh];W[");
    LibrarySession library{desk};
    library.refresh();
    wait_while([&] { return library.loading(); });
    ASSERT_EQ(library.rows(), 2);
    EXPECT_EQ(LibrarySession::cells_of(library.entry(0)).back(), "Damaged");
    library.filter("RENJU level");
    EXPECT_THAT(LibrarySession::cells_of(library.entry(0)),
                ::testing::ElementsAre("2030-01-02 03:04", "You", "Level 3", "renju", "1", "Unfinished"));
    library.remove_selected();
    EXPECT_EQ(library.rows(), 0);
    EXPECT_EQ(load_game(files.path("data/games/removed/2030-01-02_030405_aa.sgf")).whole().ply(), 1);
}

TEST_F(AtDesk, TwoCopiesKeepEachOthersSettingsAndProgress) {
    Desk other{files.folders()};
    desk.change_settings({.theme = ThemeName::wood, .programs = {"a"}});
    desk.record({4, 2});
    desk.writer.flush();
    other.change_settings({.sound = false, .programs = {"b"}});
    other.record({4, 2});
    other.record({5, 2});
    other.writer.flush();
    const Desk later{files.folders()};
    EXPECT_EQ(later.settings(), (Settings{.theme = ThemeName::wood, .sound = false, .programs = {"b", "a"}}));
    EXPECT_EQ(later.achievements().suggested_level(), 5);
}

TEST(Progress, OpensVersion1AndSkipsAnEntryThatWasCutOff) {
    const Achievements read = parse_progress(
        "caro-progress 1\r\ngame 3 2.\r\npuzzle 77 tried.\r\npuzzle 12\r\ngame 1 0\r\nPUZZLE 77 SOLVED.");
    EXPECT_EQ(read.games.size(), 1);
    EXPECT_EQ(read.puzzles, (std::map<std::uint64_t, PuzzleMark>{{77, PuzzleMark::solved}}));
    EXPECT_THAT(error_of([] { parse_progress("caro-progress 2"); }), HasSubstr("newer version"));
}

}  // namespace
}  // namespace caro::testing
