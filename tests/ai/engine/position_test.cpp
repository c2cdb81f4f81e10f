// Holds the engine's tables and tactics to the slow referee.

#include <set>

#include "ai/engine/tactics.hpp"
#include "tests/support/games.hpp"
#include "tests/support/positions.hpp"

namespace caro::testing {
namespace {

using namespace engine;

// Brute force from the referee's own functions. Only a cell on a line with a move can be changed by it.
class Referee {
public:
    explicit Referee(const Game& game) : board_{game.board()}, rules_{game.rules()} {}

    bool is_legal(Cell cell, Side side) {
        return board_.is_empty(cell) &&
               (!rules_.has_forbidden_moves(side) || renju::foul_at(board_, cell) == renju::Foul::none);
    }

    bool makes_five(Cell cell, Side side) const {
        return board_.is_empty(cell) && std::ranges::any_of(directions, [&](Cell direction) {
                   return rules_.wins(side, board_.line(cell, direction, side, 10).run());
               });
    }

    std::vector<Cell> fives(Side side, const std::vector<Cell>& among) const {
        std::vector<Cell> cells = among;
        std::erase_if(cells, [&](Cell cell) { return !makes_five(cell, side); });
        return cells;
    }

    // The replies that leave `attacker` none of the five points that it has.
    std::vector<Cell> blocks(Side attacker, const std::vector<Cell>& points) {
        std::vector<Cell> cells = in_line_with(points.front());
        std::erase_if(cells, [&](Cell cell) {
            return !after(cell, opponent(attacker), [&] { return fives(attacker, points).empty(); });
        });
        return cells;
    }

    bool makes_four(Cell cell, Side side) {
        return after(cell, side, [&] { return !fives(side, in_line_with(cell)).empty(); });
    }

    bool makes_winning_four(Cell cell, Side side) {
        return is_legal(cell, side) && after(cell, side, [&] {
                   const std::vector<Cell> points = fives(side, in_line_with(cell));
                   return !points.empty() && blocks(side, points).empty();
               });
    }

    bool after(Cell cell, Side side, const std::function<bool()>& question) {
        board_.place(cell, side);
        const bool answer = question();
        board_.remove(cell);
        return answer;
    }

private:
    std::vector<Cell> in_line_with(Cell centre) const {
        std::vector<Cell> cells = board_.cells();
        std::erase_if(cells, [&](Cell cell) {
            const int dx = std::abs(cell.x - centre.x);
            const int dy = std::abs(cell.y - centre.y);
            return !board_.is_empty(cell) || (dx != 0 && dy != 0 && dx != dy);
        });
        return cells;
    }

    Board board_;
    Rules rules_;
};

std::string names(const SquareList& squares) {
    std::set<std::string> sorted;
    for (const Square square : squares) {
        sorted.insert(to_string(cell_of(square)));
    }
    return fmt::format("{}", fmt::join(sorted, " "));
}

class EveryRule : public ::testing::TestWithParam<Rules> {
protected:
    Game next_game() {
        const Size size{random.between(5, 13), random.between(5, 13)};
        return random_game(random, GetParam(), size, random.between(6, size.cells() / 2));
    }

    // One crowded row, where long runs and blocked ends are common.
    Game next_row() {
        while (true) {
            std::string row(15, '.');
            std::ranges::generate(row, [&] { return random.pick(std::string_view{"XXXXX....O"}); });
            if (const Game game = game_with_row(row, Side::x, {Variant::freestyle}); !game.over()) {
                return game_with_row(row, Side::o, GetParam());
            }
        }
    }

    Random random{7};
};

INSTANTIATE_TEST_SUITE_P(EngineTables, EveryRule, ::testing::ValuesIn(all_rules()), [](const auto& test) {
    return fmt::format("{}{}", variant_names[test.param.variant], test.param.edge_blocks ? "_edge" : "");
});

void check_threats(const Game& game, Side side) {
    Referee referee{game};
    const Position position = position_of(game);
    const bool has_five = !referee.fives(side, game.board().cells()).empty();
    for (const Cell cell : game.board().cells()) {
        const CellState state = position.state(side, square_at(cell));
        ASSERT_EQ(state.threat() == Threat::five, referee.makes_five(cell, side)) << to_string(cell);
        if (has_five || !referee.is_legal(cell, side)) {
            continue;
        }
        bool doubtful = false;
        for (int direction = 0; direction < 4; ++direction) {
            doubtful = doubtful || state.shape(direction) == Shape::doubtful_four;
        }
        ASSERT_TRUE(doubtful || (state.threat() >= Threat::four) == referee.makes_four(cell, side))
            << to_string(cell);
        // Under caro, and for a suspect move, the tables may leave a win for the search to find.
        if (state.threat() == Threat::winning_four ||
            (game.rules().variant != Variant::caro && !state.suspect())) {
            ASSERT_EQ(state.threat() == Threat::winning_four, referee.makes_winning_four(cell, side))
                << to_string(cell);
        }
    }
}

TEST_P(EveryRule, ThreatsAndForbiddenCellsAreTheReferees) {
    for (int trial = 0; trial < 240; ++trial) {
        const Game game = trial % 2 == 0 ? next_game() : next_row();
        SCOPED_TRACE(describe(game));
        ASSERT_NO_FATAL_FAILURE(check_threats(game, Side::x));
        ASSERT_NO_FATAL_FAILURE(check_threats(game, Side::o));
        Position position = position_of(game);
        for (const Cell cell : game.board().cells()) {
            ASSERT_EQ(position.is_forbidden(square_at(cell)), game.foul_at(cell) != renju::Foul::none)
                << to_string(cell);
        }
    }
}

TEST_P(EveryRule, NoDefenceIsMissed) {
    std::map<Danger, int> seen;
    for (int trial = 0; trial < 300; ++trial) {
        const Game game = trial % 2 == 0 ? next_game() : next_row();
        const Position position = position_of(game);
        const Side attacker = opponent(game.to_move());
        Referee referee{game};
        ++seen[danger(position)];
        if (danger(position) == Danger::five) {
            SquareList expected;
            for (const Cell block : referee.blocks(attacker, referee.fives(attacker, game.board().cells()))) {
                expected.push_back(square_at(block));
            }
            ASSERT_EQ(names(defences(position, Danger::five)), names(expected)) << describe(game);
        } else if (danger(position) == Danger::winning_four) {
            const SquareList offered = defences(position, Danger::winning_four);
            const SquareList targets = position.threats(attacker, Threat::winning_four);
            const auto still_wins = [&] {
                return std::ranges::any_of(targets, [&](Square target) {
                    return referee.makes_winning_four(cell_of(target), attacker);
                });
            };
            for (const Cell cell : game.board().cells()) {
                ASSERT_TRUE(!game.is_legal(cell) || offered.contains(square_at(cell)) ||
                            referee.after(cell, game.to_move(), still_wins))
                    << to_string(cell) << " in " << describe(game);
            }
        }
    }
    EXPECT_GE(std::min(seen[Danger::five], seen[Danger::winning_four]), 10);
}

void check_same(const Position& found, const Position& expected) {
    ASSERT_EQ(found.key(), expected.key());
    ASSERT_EQ(found.candidate_rows(), expected.candidate_rows());
    for (const Side side : sides) {
        ASSERT_EQ(found.tally(side), expected.tally(side));
        ASSERT_EQ(names(found.threats(side, Threat::four)), names(expected.threats(side, Threat::four)));
        for (const Cell cell : expected.board().cells()) {
            ASSERT_EQ(found.state(side, square_at(cell)), expected.state(side, square_at(cell)))
                << to_string(cell);
            ASSERT_TRUE(expected.board().at(cell) ||
                        found.codes(side)[square_at(cell)] == expected.codes(side)[square_at(cell)]);
        }
    }
}

TEST_P(EveryRule, IncrementalUpdatesEqualAFreshStart) {
    for (const Size size : {Size{5, 5}, {9, 14}, {15, 15}, {26, 26}, {26, 6}, {5, 26}}) {
        Game game = random_game(random, GetParam(), size, max_ply);
        SCOPED_TRACE(describe(game));
        const std::vector<Cell> moves = game.moves();
        game.go_to_ply(0);
        Position position = position_of(game);
        for (const Cell move : moves) {
            game.play(move);
            position.play(square_at(move));
            ASSERT_NO_FATAL_FAILURE(check_same(position, position_of(game)));
        }
        while (game.can_undo()) {
            game.undo();
            position.undo();
            ASSERT_NO_FATAL_FAILURE(check_same(position, position_of(game)));
        }
    }
}

std::string blocks_of(std::string_view row, Rules rules = {}) {
    const Position position = position_of(game_with_row(row, Side::o, rules));
    return danger(position) == Danger::five ? names(defences(position, Danger::five)) : "no four";
}

TEST(EngineTactics, KnowsCaroFromGomoku) {
    EXPECT_EQ(blocks_of("OXXXX..."), "f8 g8");
    EXPECT_EQ(blocks_of("OXXXX...", {Variant::freestyle}), "f8");
    EXPECT_EQ(blocks_of("O.XXXX..."), "g8");
    EXPECT_EQ(blocks_of("O.XXXX...", {Variant::freestyle}), "");
    EXPECT_EQ(blocks_of("XXXX..."), "e8");
    EXPECT_EQ(blocks_of("XXXX...", {Variant::caro, true}), "e8 f8");
    EXPECT_EQ(blocks_of("OXXXX.XXXXO"), "no four");
    EXPECT_EQ(blocks_of("OXXXX.XXXX."), "k8");
}

}  // namespace
}  // namespace caro::testing
