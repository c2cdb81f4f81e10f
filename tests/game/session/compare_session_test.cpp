#include "game/session/compare_session.hpp"

#include "game/session/narration.hpp"
#include "tests/support/games.hpp"
#include "tests/support/user_files.hpp"

namespace caro::testing {
namespace {

using namespace std::chrono_literals;
using ::testing::Contains;
using ::testing::HasSubstr;

class Comparing : public ::testing::Test {
protected:
    TreeWalk& walk() {
        while (session.walk() == nullptr) {
            desk.mailbox.deliver(10ms);
        }
        return *session.walk();
    }

    std::string first_mistake(const Practice& practice) {
        const std::optional<Practice::Mistake> mistake = practice.first_mistake(walk().trace());
        return mistake ? fmt::format("{}: {}", mistake->node, mistake->reason.english()) : "none";
    }

    UserFiles files;
    Desk desk{files.folders()};
    CompareSession session{desk, 1};
};

TEST_F(Comparing, RacesTheLadderOnEveryExample) {
    session.change({.race_depth = 2});
    for (const CompareExample& example : compare_examples()) {
        session.load_example(example);
        EXPECT_FALSE(session.report());
        for (session.start_race(); session.racing();) {
            desk.mailbox.deliver(10ms);
        }
        ASSERT_EQ(session.report()->laps().size(), 8);
        EXPECT_EQ(session.report()->laps()[7].measured.choice->score,
                  session.report()->laps()[4].measured.choice->score);
    }
}

TEST_F(Comparing, SaysThatAFinishedGameIsFinished) {
    session.set_position(game_after("a1 a2 b1 b2 c1 c2 d1 d2 e1"));
    EXPECT_EQ(session.problem().english(), "the game is already finished: X has won");
    session.start_race();
    EXPECT_FALSE(session.racing());
    session.take_back();
    EXPECT_TRUE(session.problem().empty());
}

TEST_F(Comparing, ExplainsEachCutoff) {
    session.change({.game = ComparedGame::tree});
    std::vector<std::string> sentences;
    for (int step = 0; step <= walk().playback.last_step(); ++step) {
        sentences.push_back(narrate(walk().trace(), step).english());
    }
    EXPECT_THAT(sentences, Contains("Cut-off: MIN can already hold this to 1; MAX has 3 elsewhere."));
    EXPECT_THAT(sentences, Contains("Cut-off: MAX can already get 5 here; MIN can hold it to 3 elsewhere."));
    EXPECT_EQ(sentences.back(), "Done: move 1 is worth 3. Nodes: 15, leaves: 7, cut-offs: 3.");
}

// The nodes of ((3 5)(2 9)), parents first: 0 (1 (2 3) 4 (5 6)).
TEST_F(Comparing, PracticeNamesTheFirstMistake) {
    session.change({.game = ComparedGame::tree, .tree_text = "((3 5)(2 9))"});
    EXPECT_EQ(first_mistake({{{0, 3}, {1, 3}, {4, 2}}, {6}}), "none");
    EXPECT_THAT(first_mistake({{{0, 9}, {1, 5}}, {}}),
                HasSubstr("1: MIN takes the smallest value that it has searched: of 3, 5, that is 3."));
    EXPECT_THAT(first_mistake({{{1, 3}}, {3}}),
                HasSubstr("3: This branch is not cut: α = −∞ is still less than β = 3"));
    EXPECT_THAT(first_mistake({{{0, 3}, {1, 3}, {4, 2}}, {}}),
                HasSubstr("6: This branch is cut: MIN can already hold this to 2"));
    EXPECT_THAT(first_mistake({{{1, 3}}, {6}}), HasSubstr("4: Right so far."));
}

TEST_F(Comparing, ALargeTreeOpensOnlyAlongTheSearch) {
    session.change({.game = ComparedGame::tic_tac_toe, .tree_algorithm = classic::Algorithm::minimax});
    EXPECT_EQ(walk().layout().width(), 9);
    walk().playback.go_to(1);
    EXPECT_EQ(walk().layout().width(), 8 + 8);
    walk().fold_or_unfold(1);
    EXPECT_EQ(walk().layout().width(), 9);
    walk().open_all(true);
    EXPECT_EQ(walk().layout().width(), 255'168);
}

TEST_F(Comparing, KeepsTheTreeWhenANewOneIsRefused) {
    session.make_random_tree(10, 19);
    EXPECT_FALSE(session.open_tree(files.write("tree.txt", "((1 2)")));
    EXPECT_EQ(desk.notices.size(), 2);
    EXPECT_EQ(session.setup().tree_text, CompareSetup{}.tree_text);
}

}  // namespace
}  // namespace caro::testing
