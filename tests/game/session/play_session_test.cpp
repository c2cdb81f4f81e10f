#include "game/session/play_session.hpp"

#include "game/files/game_file.hpp"
#include "game/files/library.hpp"
#include "tests/support/at_desk.hpp"
#include "tests/support/fake_engine.hpp"

namespace caro::testing {
namespace {

using namespace std::chrono_literals;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::UnorderedElementsAre;

const GameSetup beginner{.computer = {.level = 1}};
const GameSetup two_people{.players = Players::two_people};
const GameSetup endless_thinker{.computer = {.ai = Ai::minimax, .depth = 8}};

class Playing : public AtDesk {
protected:
    void settle() {
        wait_while([this] { return session.thinking(); });
    }

    std::vector<std::string> library() {
        desk.writer.flush();
        std::vector<std::string> games;
        for (const LibraryEntry& entry : list_library(desk.folders, {})) {
            games.push_back(to_string(load_game(entry.path).whole().moves()));
        }
        return games;
    }

    void play(std::string_view moves) {
        for (const Cell move : parse_cells(moves)) {
            session.play(move);
            settle();
        }
    }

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
    session.start({.rules = {Variant::renju}, .players = Players::two_people});
    play("f8 a1 g8 a3 h6 a5 h7 a7 h8");
    EXPECT_EQ(last_notice(), "h8 is forbidden for X: it makes two open threes.");
    EXPECT_EQ(session.marks().forbidden_cells, parse_cells("h8"));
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

TEST_F(Playing, EveryGameWithAMoveIsInTheLibrary) {
    session.start(two_people);
    play("h8 i9");
    session.start(two_people);
    session.start(two_people);
    EXPECT_THAT(library(), ElementsAre("h8 i9"));
}

TEST_F(Playing, AGameRemovedFromTheLibraryDoesNotComeBack) {
    session.start(two_people);
    play("h8");
    desk.writer.flush();
    std::filesystem::remove_all(desk.folders.games());
    const PlaySession next_day{desk, 2};
    EXPECT_THAT(library(), ElementsAre());
}

TEST_F(Playing, TwoCopiesThatPickUpOneGameBothKeepTheirs) {
    session.start(two_people);
    play("h8");
    desk.writer.flush();
    PlaySession second{desk, 2};
    PlaySession third{desk, 3};
    EXPECT_THAT(library(), ElementsAre("h8"));
    second.play(cell("a1"));
    EXPECT_THAT(library(), ElementsAre("h8 a1"));
    play("b2");
    third.play(cell("c3"));
    EXPECT_THAT(library(), UnorderedElementsAre("h8 a1", "h8 b2", "h8 c3"));
}

TEST_F(Playing, TheClockRunsOnlyOnScreenAndEndsTheGame) {
    GameClock::Time time;
    session.now = [&] { return time; };
    session.start({.players = Players::two_people, .clock = {Timing::per_game, 30, 60, 2}});
    time += 100s;
    play("h8");
    time += 20s;
    play("i9 j9");
    session.pause();
    time += 1000s;
    session.resume();
    EXPECT_EQ(session.clock().left(Side::o, time), 42s);
    time += 42s;
    play("a1");
    EXPECT_EQ(session.game().result(), (Result{Ending::time, Side::x}));
    desk.writer.flush();
    EXPECT_TRUE((PlaySession{desk, 2}.game().ended_by(Ending::time)));
    session.undo();
    EXPECT_EQ(session.clock().left(Side::o, time), 10s);
    session.pause();
}

TEST_F(Playing, EachMoveHasItsOwnTime) {
    GameClock::Time time;
    session.now = [&] { return time; };
    session.start({.players = Players::two_people, .clock = {Timing::per_move, 5}});
    for (const std::string_view move : {"h8", "i9", "j9", "a1"}) {
        time += 4s;
        play(move);
    }
    time += 5s;
    session.check_clock();
    EXPECT_EQ(session.game().result(), (Result{Ending::time, Side::o}));
}

TEST_F(Playing, InSwap2TheComputerTakesEitherSeat) {
    session.start({.computer = {.level = 2}, .opening = Opening::swap2});
    play("h8 a1 i9");
    EXPECT_EQ(session.own_side(), Side::o);
    EXPECT_TRUE(session.awaits_person());
    EXPECT_FALSE(session.can_undo());

    session.rematch();
    settle();
    ASSERT_EQ(session.stage(), Stage::first_choice);
    session.choose_side(std::nullopt);
    for (const Cell corner : parse_cells("a1 o15 a15 o1 a8")) {
        if (session.stage() == Stage::second_offer) {
            play(to_string(corner));
        }
    }
    EXPECT_EQ(session.stage(), Stage::playing);
    EXPECT_EQ(session.game().ply(), session.own_side() == Side::o ? 5 : 6);
}

TEST_F(Playing, ABalancedOpeningCannotBeTakenBack) {
    session.start({.players = Players::two_people, .opening = Opening::balanced});
    settle();
    EXPECT_GE(session.game().ply(), 3);
    EXPECT_FALSE(session.can_undo());
}

TEST_F(Playing, TwoComputersCanBeHeldAndStepped) {
    session.start(
        {.players = Players::two_computers, .computer = {.level = 1}, .first_computer = {.level = 4}});
    session.hold(true);
    for (int ply = 1; ply <= 3; ++ply) {
        session.step();
        settle();
        EXPECT_EQ(session.game().ply(), ply);
    }
    session.hold(false);
    settle();
    EXPECT_TRUE(session.game().over());
}

TEST_F(Playing, TheGameSurvivesAnOutsideEngineThatFails) {
    for (const auto& [script, complaint] :
         {std::pair{"exit", "crashed"}, {"echo 7,7", "not an empty cell"}, {"sleep 60", "in time"}}) {
        session.start({.rules = {Variant::freestyle},
                       .computer = {.program = fake_engine(files, "pbrain-bad", script)}});
        session.play(cell("h8"));
        if (complaint == std::string_view{"in time"}) {
            session.move_now();
        }
        settle();
        EXPECT_THAT(last_notice(), HasSubstr(complaint));
        ASSERT_TRUE(session.engine_failed());
        session.replace_failed_engine();
        session.move_now();
        settle();
        EXPECT_EQ(session.game().ply(), 2);
    }
}

TEST_F(Playing, OnlyAnUnaidedGameCountsAndOnlyOnce) {
    session.start(beginner);
    play("h8");
    session.resign();
    session.undo();
    session.resign();
    session.start(beginner);
    play("h8");
    session.undo();
    session.resign();
    EXPECT_EQ(desk.achievements().games.size(), 1);
}

TEST_F(Playing, AFiveEndsTheGameAtOnceAndUndoneStonesDoNotCount) {
    session.start({.rules = {Variant::freestyle}, .players = Players::two_people});
    play("c3 c1 d3 e1 f3 g1 g3 i1 h3 k1 e3 e4");  // three and two join into six
    EXPECT_EQ(session.game().ply(), 11);
    EXPECT_THAT(last_notice(), HasSubstr("X has won"));
    session.undo();
    play("o15 o14 o14");
    EXPECT_EQ(last_notice(), "o14 is occupied");
    session.go_to(8);
    play("b3");
    EXPECT_FALSE(session.game().over());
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
        [&] { session.hold(random.percent(50)); },
        [&] { session.step(); },
        [&] { session.choose_side(random.percent(70) ? std::optional{random.pick(sides)} : std::nullopt); },
        [&] { session.rematch(); },
        [&] {
            session.start({random.pick(all_rules()),
                           {5, 6},
                           static_cast<Players>(random.below(3)),
                           random.pick(sides),
                           {.level = 2},
                           {.level = 1},
                           1,
                           random.percent(30) ? Opening::swap2 : Opening::empty_board});
        }};
    for (int step = 0; step < 1500; ++step) {
        if (random.percent(15)) {
            random.pick(commands)();
        } else {
            session.play({random.between(-1, 5), random.between(-1, 6)});
        }
        desk.mailbox.deliver(random.percent(50) && session.thinking() ? 1ms : 0ms);
        ASSERT_TRUE(session.game().over() || session.awaits_person() || session.thinking() || session.held());
        ASSERT_FALSE(session.game().ended_by(Ending::forbidden_move));
    }
}

}  // namespace
}  // namespace caro::testing
