#include "game/session/play_session.hpp"

#include "game/files/game_file.hpp"
#include "tests/support/games.hpp"
#include "tests/support/user_files.hpp"

namespace caro::testing {
namespace {

using namespace std::chrono_literals;
using ::testing::HasSubstr;

const GameSetup beginner{.computer = {.level = 1}};
const GameSetup two_people{.against_computer = false};
const GameSetup endless_thinker{.computer = {.ai = Ai::minimax, .depth = 8}};

class Playing : public ::testing::Test {
protected:
    void settle() {
        while (session.thinking()) {
            desk.mailbox.deliver(10ms);
        }
    }

    void play(std::string_view moves) {
        for (const Cell move : parse_cells(moves)) {
            session.play(move);
            settle();
        }
    }

    std::string last_notice() const { return desk.notices.empty() ? "" : desk.notices.back().text.english(); }

    UserFiles files;
    Desk desk{files.folders()};
    PlaySession session{desk, 1};
};

TEST_F(Playing, UndoAndRedoGoFromOneOfThePersonsTurnsToTheNext) {
    session.start(beginner);
    play("a1 o15");
    const std::vector<Cell> moves = session.game().moves();
    ASSERT_EQ(moves.size(), 4);
    session.undo();
    EXPECT_EQ(session.game().ply(), 2);
    session.redo();
    EXPECT_EQ(session.game().moves(), moves);
    EXPECT_FALSE(session.thinking());
}

TEST_F(Playing, TheComputersFirstMoveCannotBeUndone) {
    session.start({.own_side = Side::o, .computer = {.level = 1}});
    settle();
    EXPECT_FALSE(session.can_undo());
    session.go_to(0);
    EXPECT_EQ(session.game().ply(), 1);
}

TEST_F(Playing, UndoEndsAThoughtAndDropsItsAnswer) {
    session.start(endless_thinker);
    session.play(cell("h8"));
    session.play(cell("i9"));
    EXPECT_EQ(last_notice(), "It is the computer's turn.");
    session.undo();
    desk.mailbox.deliver();
    EXPECT_FALSE(session.thinking());
    EXPECT_EQ(session.game().ply(), 0);
}

TEST_F(Playing, MoveNowGetsAMove) {
    session.start(endless_thinker);
    session.play(cell("h8"));
    session.move_now();
    settle();
    EXPECT_EQ(session.game().ply(), 2);
}

TEST_F(Playing, SaysWhyAMoveIsRefusedOrAFiveDoesNotCount) {
    session.start({.rules = {Variant::renju}, .against_computer = false});
    play("f8 a1 g8 a3 h6 a5 h7 a7 h8");
    EXPECT_EQ(last_notice(), "h8 is forbidden for X: it makes two open threes.");
    EXPECT_EQ(session.forbidden_cells(), parse_cells("h8"));
    EXPECT_EQ(session.game().ply(), 8);

    session.start(two_people);
    play("d8 c8 e8 i8 f8 a1 g8 a3 h8");
    EXPECT_EQ(last_notice(), "The line from d8 to h8 does not count: it is blocked at both ends.");
}

TEST_F(Playing, AHintShowsTheWinWithoutPlayingIt) {
    session.start(two_people);
    play("a1 h8 b1 h10 c1 h12 d1 k3");
    session.ask_for_hint();
    settle();
    EXPECT_EQ(session.hint(), cell("e1"));
    EXPECT_EQ(session.game().ply(), 8);
}

TEST_F(Playing, TheScoreFollowsThePersonThroughRematchesAndUndo) {
    session.start(two_people);
    play("a1 a2 b1 b2 c1 c2 d1 d2 e1");
    EXPECT_EQ(session.score(), (RunningScore{1, 0, 0}));
    session.undo();
    EXPECT_EQ(session.score(), RunningScore{});
    session.redo();
    session.rematch();
    EXPECT_EQ(session.name_of(Side::x).english(), "Player 2");
    session.resign();
    EXPECT_EQ(session.score(), (RunningScore{2, 0, 0}));
    session.undo();
    EXPECT_FALSE(session.game().over());
}

TEST_F(Playing, TheNextStartPicksUpTheGameAndTheComputersTurn) {
    session.start(beginner);
    play("a1");
    session.play(cell("o15"));
    session.pause();
    desk.writer.flush();

    PlaySession next{desk, 2};
    EXPECT_TRUE(next.in_progress());
    EXPECT_EQ(next.game().moves(), session.game().moves());
    EXPECT_EQ(next.setup(), beginner);
    next.resume();
    EXPECT_TRUE(next.thinking());
}

TEST_F(Playing, AReplacedGameIsKept) {
    session.start(two_people);
    play("h8 i9");
    session.start(two_people);
    session.start(two_people);
    desk.writer.flush();
    const std::vector<std::filesystem::path> kept{
        std::filesystem::directory_iterator{files.folders().games()}, {}};
    ASSERT_EQ(kept.size(), 1);
    EXPECT_EQ(load_game(kept[0]).whole().moves(), parse_cells("h8 i9"));
}

TEST_F(Playing, SavesAndOpensSgfAndSurvivesABadFile) {
    session.start({.rules = {Variant::caro5}, .size = {9, 12}, .against_computer = false});
    play("a1 i12");
    session.save_as(files.path("ván.sgf"));
    session.start(two_people);
    ASSERT_TRUE(session.open(files.path("ván.sgf")));
    EXPECT_FALSE(session.open(files.write("bad.sgf", "(;B[hh];W[hh])")));
    EXPECT_THAT(last_notice(), HasSubstr("bad.sgf: line 1: move 2 (h8): h8 is occupied"));
    EXPECT_EQ(session.game().moves(), parse_cells("a1 i12"));
    EXPECT_EQ(session.game().rules().variant, Variant::caro5);
}

TEST_F(Playing, AFailedAutosaveIsReported) {
    files.write("data", "a file where the folder should be");
    session.start(two_people);
    desk.writer.flush();
    desk.mailbox.deliver();
    EXPECT_THAT(last_notice(), HasSubstr("current-game.json: it cannot be written"));
}

TEST_F(Playing, RandomCommandsNeverLeaveTheGameStuck) {
    Random random{5};
    const std::vector<std::function<void()>> commands{
        [&] { session.undo(); },
        [&] { session.redo(); },
        [&] { session.go_to(random.below(30)); },
        [&] { session.move_now(); },
        [&] { session.resign(); },
        [&] { session.rematch(); },
        [&] {
            session.start(
                {random.pick(all_rules()), {5, 6}, random.percent(70), random.pick(sides), {.level = 2}});
        }};
    for (int step = 0; step < 1500; ++step) {
        if (random.percent(15)) {
            random.pick(commands)();
        } else {
            session.play({random.between(-1, 5), random.between(-1, 6)});
        }
        desk.mailbox.deliver(random.percent(50) && session.thinking() ? 1ms : 0ms);
        ASSERT_TRUE(session.game().over() || session.awaits_person() || session.thinking());
        ASSERT_FALSE(session.game().ended_by(Ending::forbidden_move));
    }
}

}  // namespace
}  // namespace caro::testing
