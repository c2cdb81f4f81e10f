#include "game/session/lab_session.hpp"

#include "game/session/exercises.hpp"
#include "game/text/pseudocode.hpp"
#include "tests/support/games.hpp"
#include "tests/support/puzzles.hpp"
#include "tests/support/user_files.hpp"

namespace caro::testing {
namespace {

using namespace puzzle;
using namespace std::chrono_literals;
using ::testing::HasSubstr;

class InTheLab : public ::testing::Test {
protected:
    LabRun& run() {
        while (lab.run() == nullptr || !lab.run()->outcome()) {
            desk.mailbox.deliver(10ms);
        }
        return *lab.run();
    }

    void use_graph_with(const GraphDescription& graph, Algorithm algorithm) {
        lab.edit([&](LabSetup& setup) {
            setup.problem = LabProblem::graph;
            setup.options.algorithm = algorithm;
            use_graph(setup, graph);
        });
    }

    std::string story() {
        std::string text;
        for (int step = 0; step <= run().playback.last_step(); ++step) {
            run().playback.go_to(step);
            text += run().sentence().english() + '\n';
        }
        return text;
    }

    UserFiles files;
    Desk desk{files.folders()};
    LabSession lab{desk, 1};
};

void check_step(LabRun& run, const std::vector<PseudocodeLine>& lines) {
    const Recording::Beat& beat = run.recording().beats()[run.beat()];
    ASSERT_FALSE(run.sentence().english().empty());
    ASSERT_EQ(std::ssize(run.open()), beat.open);
    ASSERT_TRUE(run.layout().x_of(run.node_in_focus(), run.recording().nodes()[run.node_in_focus()].depth));
    ASSERT_TRUE(std::ranges::any_of(
        lines, [&](const PseudocodeLine& line) { return std::ranges::count(line.events, beat.event) > 0; }))
        << "no line for event " << static_cast<int>(beat.event);
}

TEST_F(InTheLab, EveryStepOfEveryAlgorithmHasASentenceALineAndAPlace) {
    for (const LabExample& example : lab_examples().first(lab_examples().size() - 1)) {
        for (const Algorithm algorithm : algorithm_names.values()) {
            lab.edit([&](LabSetup& setup) {
                setup.problem = example.problem;
                example.apply(setup);
                setup.options.algorithm = algorithm;
                setup.options.max_nodes = 300;
            });
            SCOPED_TRACE(fmt::format("{}, {}", example.name, algorithm_names[algorithm]));
            const std::vector<PseudocodeLine> lines = pseudocode(lab.setup().options.algorithm);
            for (int step = 0; run().has_beats() && step <= run().playback.last_step(); ++step) {
                run().playback.go_to(step);
                ASSERT_NO_FATAL_FAILURE(check_step(run(), lines));
            }
        }
    }
}

TEST_F(InTheLab, SaysWhatJustHappened) {
    use_graph_with(example_graph("reopening"), Algorithm::astar);
    EXPECT_THAT(story(),
                HasSubstr("A shorter way to B, which was closed: g falls from 3 to 2, and it is reopened."));
    use_graph_with(example_graph("reopening"), Algorithm::astar_propagate);
    EXPECT_THAT(story(), HasSubstr("The better g is pushed down to C: it falls from 4 to 3."));
    lab.edit(
        [](LabSetup& setup) { setup.options = {.algorithm = Algorithm::best_then_backtrack, .memory = 3}; });
    EXPECT_THAT(story(), HasSubstr("Memory is full: OPEN holds 3 nodes"));
}

TEST_F(InTheLab, ASearchTooLongToRecordStillConcludes) {
    lab.edit([](LabSetup& setup) {
        setup.tiles = TileBoard::parse("867/254/3_1");
        setup.tiles_goal = TileBoard::ordered({});
        setup.options.algorithm = Algorithm::idastar;
    });
    EXPECT_TRUE(run().recording().is_full());
    EXPECT_EQ(run().outcome()->cost, 31);
}

TEST_F(InTheLab, ExportsKeepNamesAsText) {
    use_graph_with({{{"<a>\""}, {"=b", 0, std::nullopt, true}}, {{0, 1}}, 0}, Algorithm::astar);
    const int end = run().playback.last_step() - 1;
    EXPECT_THAT(run().tree().to_svg(run().problem(), end), HasSubstr(">&#60;a&#62;\"<"));
    EXPECT_THAT(run().tree().to_dot(run().problem(), end),
                HasSubstr("[label=\"#1\n<a>\\\"\ng=0 h=0\nf=0\"];"));
    EXPECT_THAT(to_csv(trace_table(run().problem(), run().recording())), HasSubstr("\n2,'=b,"));
}

TEST_F(InTheLab, HintsLeadToTheGoal) {
    for (int left = 5; left > 0; --left) {
        for (lab.ask_for_hint(); lab.seeking_hint();) {
            desk.mailbox.deliver(10ms);
        }
        ASSERT_EQ(lab.hint()->second, left);
        lab.edit([&](LabSetup& setup) { setup.tiles.slide(lab.hint()->first); });
    }
    EXPECT_EQ(lab.setup().tiles, lab.setup().tiles_goal);
}

TEST_F(InTheLab, ABadFileChangesNothing) {
    EXPECT_FALSE(lab.open(files.write("bad.txt", "edge A B -1")));
    EXPECT_EQ(lab.setup().problem, LabProblem::tiles);
    EXPECT_TRUE(lab.open(files.write("good.txt", "height 1\nwidth 3\nmap\n@..")));
    EXPECT_EQ(run().outcome()->cost, 1);
}

TEST(Exercises, TheNextNodeIsCheckedAndAMistakeExplained) {
    const GraphDescription graph = example_graph("reopening");
    NextNodeExercise exercise{Graph{graph}, {}};
    exercise.answer(graph.find("D"));
    EXPECT_THAT(exercise.feedback().english(),
                HasSubstr("D has g = 1, h = 6 and f = 7, but another node comes first."));
    exercise.answer(graph.find("G"));
    EXPECT_THAT(exercise.feedback().english(), HasSubstr("G is not waiting in OPEN"));
    for (const char* const name : {"B", "D", "B", "C", "G"}) {
        exercise.answer(graph.find(name));
    }
    EXPECT_TRUE(exercise.finished());
    EXPECT_EQ(exercise.mistakes(), 2);
}

TEST(Exercises, EveryAlgorithmThatFitsIsAccepted) {
    Random random{1};
    const NamingExercise on_a_line{Graph{{{{"A", 1}, {"B", 0, std::nullopt, true}}, {{0, 1}}, 0}}, random};
    const auto fitting = std::ranges::count_if(
        on_a_line.candidates(), [&](const auto& candidate) { return on_a_line.fits(candidate); });
    EXPECT_EQ(fitting, on_a_line.order().size() == 2 ? 12 : 1);  // only iterative deepening takes A twice
    for (int trial = 0; trial < 50; ++trial) {
        const Graph graph{random_graph(random)};
        ASSERT_TRUE(check_heuristic(graph).overestimates.empty());
        ASSERT_EQ(solve(graph, {}).status, Status::solved);
    }
}

}  // namespace
}  // namespace caro::testing
