#include <numeric>

#include "ai/classic/race.hpp"
#include "ai/classic/runs.hpp"
#include "ai/classic/trace.hpp"
#include "tests/support/games.hpp"

namespace caro::testing {
namespace {

using namespace classic;
using ::testing::ElementsAre;
using ::testing::HasSubstr;

constexpr std::string_view course_tree = "(((2 3)(5 9))((0 1)(7 4))((2 1)(5 6)))";

Measurement search(AnyGame game, Algorithm algorithm, int depth) {
    return measure(game, algorithm, depth);
}

TEST(KnownAnswers, TheCoursesTree) {
    const Trace minimax{ExplicitTree{course_tree}, Algorithm::minimax, 3};
    std::vector<Score> min_nodes;
    for (const Trace::NodeId child : minimax.children(Trace::root)) {
        min_nodes.push_back(minimax.node(child).value);
    }
    EXPECT_THAT(min_nodes, ElementsAre(3, 1, 2));
    EXPECT_EQ(minimax.measured().choice->score, 3);
    EXPECT_EQ(minimax.measured().counts.leaves, 12);
    EXPECT_THAT(evaluated_leaves(ExplicitTree{course_tree}, Algorithm::alphabeta),
                ElementsAre(2, 3, 5, 0, 1, 2, 1));
}

TEST(KnownAnswers, TicTacToeIsADraw) {
    const Measurement minimax = search(TicTacToe{}, Algorithm::minimax, 9);
    EXPECT_EQ(minimax.counts, (Counts{549'946, 255'168, 0}));
    for (const Algorithm algorithm : algorithm_names.values()) {
        EXPECT_EQ(search(TicTacToe{}, algorithm, 9).choice->score, 0);
    }
}

TEST(KnownAnswers, MostWinningLines) {
    for (const auto& [first, lines] : {std::pair{"b2", 4}, {"a1", 3}, {"b1", 2}}) {
        EXPECT_EQ(TicTacToe{parse_cells(first)}.evaluate(), -lines) << first;  // O is to move, and is MAX
    }
    EXPECT_EQ(search(TicTacToe{}, Algorithm::minimax, 1).choice->score, 4);
}

TEST(KnownAnswers, ACutoffCountsAtTheLastChildAndOnEquality) {
    EXPECT_EQ(search(ExplicitTree{"((3 5)(9 2))"}, Algorithm::alphabeta, 2).counts, (Counts{7, 4, 1}));
    EXPECT_EQ(search(ExplicitTree{"((3 5)(3 9))"}, Algorithm::alphabeta, 2).counts, (Counts{6, 3, 1}));
    EXPECT_EQ(search(ExplicitTree{"((3 5)(2 9))", Role::min}, Algorithm::alphabeta, 2).choice->score, 5);
}

TEST(KnownAnswers, TheBestOrderReachesKnuthAndMooresBound) {
    Random random{1};
    for (const Role root : role_names.values()) {
        const ExplicitTree tree{ExplicitTree::random_text(4, 5, random), root};
        const Measurement best = search(ExplicitTree{tree.reordered(true), root}, Algorithm::alphabeta, 5);
        const Measurement worst = search(ExplicitTree{tree.reordered(false), root}, Algorithm::alphabeta, 5);
        EXPECT_EQ(best.counts.nodes, best_case_nodes(4, 5));
        EXPECT_GT(worst.counts.nodes, 4 * best.counts.nodes);
        EXPECT_EQ(best.choice->score, worst.choice->score);
    }
}

TEST(ExplicitTree, ReadsTreesAsTheyAreTyped) {
    for (const char* const text :
         {"((3 -5) 2)", "[[3, −5], +2]", "Bài 2 (minimax)\r\n\r\n( (3;-5) # left\r\n 2 )\r\n"}) {
        EXPECT_THAT(evaluated_leaves(ExplicitTree{text}, Algorithm::minimax), ElementsAre(3, -5, 2)) << text;
        EXPECT_TRUE(ExplicitTree::looks_like_one(text));
    }
    EXPECT_FALSE(ExplicitTree::looks_like_one("( ;B[hh])"));
}

TEST(ExplicitTree, NamesTheColumnOfAFault) {
    const auto error = [](const std::string& text) {
        return error_of([&] { const ExplicitTree tree{text}; });
    };
    EXPECT_EQ(error("((3 5)(2 9)"), "column 1: this bracket is never closed");
    EXPECT_EQ(error("((3 5))(2 9))"),
              "column 8: the tree has already ended; is a bracket missing around it all?");
    EXPECT_EQ(error("(3 5))"), "column 6: this bracket closes nothing");
    EXPECT_EQ(error("(3\n ())"), "line 2: column 2: these brackets are empty");
    EXPECT_THAT(error("(3 2.5)"), HasSubstr("column 4: \"2.5\" is not a whole number"));
    EXPECT_THAT(error(""), HasSubstr("begins with a bracket"));
    EXPECT_EQ(error(std::string(100'000, '(')), "column 61: brackets nest more than 60 deep");
}

TEST(ScoredRuns, AddUpToTheEvaluation) {
    Random random{3};
    for (int trial = 0; trial < 100; ++trial) {
        const Game game = random_game(random, random.pick(all_rules()), {9, 9}, random.below(60));
        const Settings settings{random.pick(evaluation_names.values())};
        for (const Side side : sides) {
            const std::vector<ScoredRun> runs = scored_runs(game.board(), side, settings);
            ASSERT_EQ(std::transform_reduce(runs.begin(), runs.end(), 0, std::plus{},
                                            std::mem_fn(&ScoredRun::worth)),
                      CaroGame(game, settings).value(side));
        }
    }
}

TEST(Trace, HoldsExactlyWhatTheSearchDid) {
    Random random{4};
    for (const Algorithm algorithm : {Algorithm::minimax, Algorithm::alphabeta, Algorithm::ordered}) {
        for (const AnyGame& game :
             {AnyGame{CaroGame{game_after("h8 i9"), {.radius = 1}}}, AnyGame{TicTacToe{}},
              AnyGame{ExplicitTree{ExplicitTree::random_text(4, 3, random)}}}) {
            const Trace trace{game, algorithm, 3};
            const Measurement plain = search(game, algorithm, 3);
            const auto count = [&](Trace::Event event) {
                return std::ranges::count(trace.steps(), event, &Trace::Step::event);
            };
            EXPECT_EQ(count(Trace::Event::enter), plain.counts.nodes);
            EXPECT_EQ(count(Trace::Event::cutoff), plain.counts.cutoffs);
            EXPECT_EQ(trace.state(Trace::root, 0).value, std::nullopt);
            EXPECT_EQ(trace.state(Trace::root, static_cast<int>(trace.steps().size()) - 1).value,
                      plain.choice->score);
        }
    }
}

TEST(Trace, StopsAtItsCapAndSaysSo) {
    const Trace trace{CaroGame{game_after("h8 i9"), {}}, Algorithm::minimax, 8};
    EXPECT_EQ(trace.node_count(), ExplicitTree::most_nodes);
    EXPECT_FALSE(trace.measured().choice);
}

std::vector<Lap> laps_of(const RacePlan& plan, const std::stop_token& stop = {}) {
    std::vector<Lap> laps;
    race(plan, stop, [&](const Lap& lap) {
        if (lap.status != LapStatus::running) {
            laps.push_back(lap);
        }
    });
    return laps;
}

TEST(Race, NeverShowsAnUnfinishedLapAsFinished) {
    const std::vector<Lap> timed =
        laps_of({{TicTacToe{}}, {Algorithm::minimax}, 2, 3, std::chrono::milliseconds{0}});
    ASSERT_EQ(timed.size(), 2);
    EXPECT_EQ(timed[0].status, LapStatus::out_of_time);
    EXPECT_FALSE(timed[0].measured.choice);
    EXPECT_EQ(timed[1].status, LapStatus::skipped);

    const std::stop_source stop;
    stop.request_stop();
    const std::vector<Lap> stopped =
        laps_of({{TicTacToe{}}, {Algorithm::minimax, Algorithm::cached}, 2, 3}, stop.get_token());
    ASSERT_EQ(stopped.size(), 1);
    EXPECT_EQ(stopped[0].status, LapStatus::stopped);
}

TEST(Race, AveragesOverPositions) {
    const std::vector<Lap> laps =
        laps_of({{TicTacToe{}, TicTacToe{parse_cells("a1 b1")}}, {Algorithm::minimax}, 1, 1});
    EXPECT_EQ(laps.at(0).measured.counts, (Counts{9, 8, 0}));
}

}  // namespace
}  // namespace caro::testing
