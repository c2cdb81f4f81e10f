#include "ai/solver/solver.hpp"

#include <map>

#include "tests/support/games.hpp"

namespace caro::testing {
namespace {

using solver::Mode;
using solver::Outcome;

// The definitions, word for word, over the referee's board.
class BruteForce {
public:
    explicit BruteForce(const Game& game)
        : rules_{game.rules()}, board_{game.board()}, attacker_{game.to_move()} {
        std::ranges::copy_if(board_.cells(), std::back_inserter(cells_),
                             [&](Cell cell) { return board_.is_empty(cell); });
    }

    bool wins(Mode mode, int moves) {
        std::string key{static_cast<char>(mode), static_cast<char>(moves)};
        for (const Cell cell : cells_) {
            key += static_cast<char>(board_.mark(cell, attacker_));
        }
        if (const auto known = known_.find(key); known != known_.end()) {
            return known->second;
        }
        const auto attack = [&] {
            const bool threatens = mode == Mode::vcf ? has_five(attacker_) : wins(Mode::vcf, moves - 1);
            return threatens && defender_is_lost(mode, moves - 1);
        };
        return known_[key] =
                   moves > 0 && (has_five(attacker_) || any_move(attacker_, [&](Cell) { return attack(); }));
    }

private:
    bool any_move(Side side, const std::function<bool(Cell)>& test) {
        return std::ranges::any_of(cells_, [&](Cell cell) {
            if (board_.at(cell) ||
                (rules_.has_forbidden_moves(side) && renju::foul_at(board_, cell) != renju::Foul::none)) {
                return false;
            }
            board_.place(cell, side);
            const bool passed = test(cell);
            board_.remove(cell);
            return passed;
        });
    }

    bool has_five(Side side) {
        return any_move(side, [&](Cell cell) {
            return std::ranges::any_of(directions, [&](Cell direction) {
                return rules_.wins(side, board_.line(cell, direction, side).run());
            });
        });
    }

    bool defender_is_lost(Mode mode, int moves) {
        const Side defender = opponent(attacker_);
        return !has_five(defender) && any_move(defender, [](Cell) { return true; }) &&
               !any_move(defender, [&](Cell) { return !wins(mode, moves); });
    }

    Rules rules_;
    Board board_;
    Side attacker_;
    std::vector<Cell> cells_;
    std::map<std::string, bool> known_;
};

// Mostly the attacker's stones, and none that would end the game or give a five at once.
Game tense_position(Random& random, Rules rules, int empty_cells) {
    const Side attacker = random.pick(sides);
    Board board{{random.between(6, 8), random.between(5, 7)}};
    std::vector<Cell> cells = board.cells();
    random.shuffle(cells);
    const auto has_four = [&](Cell stone, Side side) {
        return std::ranges::any_of(directions, [&](Cell direction) {
            const Line line = board.line(stone, direction, side);
            return std::ranges::any_of(std::array{-4, -3, -2, -1, 1, 2, 3, 4}, [&](int offset) {
                return line.run().length >= five ||
                       (line[offset] == Mark::empty && rules.wins(side, line.with(offset, Mark::own).run()));
            });
        });
    };
    for (const Cell cell : cells) {
        const Side likely = random.percent(random.between(60, 90)) ? attacker : opponent(attacker);
        for (const Side side : {likely, opponent(likely)}) {
            if (board.size().cells() - board.stones() > empty_cells && !board.at(cell)) {
                board.place(cell, side);
                if (has_four(cell, side)) {
                    board.remove(cell);
                }
            }
        }
    }
    return {rules, board, attacker};
}

void check_line(Game game, const solver::Answer& answer) {
    const Side attacker = game.to_move();
    for (const Cell move : answer.line) {
        ASSERT_TRUE(game.is_legal(move)) << to_string(answer.line);
        game.play(move);
    }
    ASSERT_TRUE(game.ended_by(Ending::five_in_a_row));
    ASSERT_EQ(game.result()->winner, attacker);
}

class SolverUnderEveryRule : public ::testing::TestWithParam<Rules> {};

TEST_P(SolverUnderEveryRule, AgreesWithBruteForce) {
    Random random{7};
    const int rarity = GetParam().edge_blocks ? 8 : 1;  // of wins on so small a board
    std::map<std::pair<Mode, Outcome>, int> seen;
    for (int trial = 0; trial < 600 * rarity; ++trial) {
        const bool roomy = trial % 2 == 0;
        const Game game =
            tense_position(random, GetParam(), roomy ? random.between(16, 23) : random.between(6, 13));
        SCOPED_TRACE(describe(game));
        const std::optional<int> moves = roomy ? std::optional{random.between(3, 4)} : std::nullopt;
        // Wins that need a three are rare, so all of them are checked, and a sample of the rest.
        const auto claim = [&](Mode mode) {
            return solver::solve(game, {.mode = mode, .most_moves = moves, .shorten = false}).outcome;
        };
        if (game.over() || (trial % (16 * rarity) > 1 && claim(Mode::vcf) == claim(Mode::vct))) {
            continue;
        }
        BruteForce brute_force{game};
        for (const Mode mode : {Mode::vcf, Mode::vct}) {
            const solver::Answer answer = solver::solve(game, {mode, moves});
            ASSERT_EQ(answer.outcome,
                      brute_force.wins(mode, moves.value_or(30)) ? Outcome::win : Outcome::none)
                << solver::mode_names[mode];
            ++seen[{mode, answer.outcome}];
            if (answer.outcome == Outcome::win) {
                ASSERT_LE(answer.moves_to_win(), moves.value_or(30));
                ASSERT_NO_FATAL_FAILURE(check_line(game, answer));
            }
        }
    }
    EXPECT_GE((seen[{Mode::vcf, Outcome::win}]), 3);
    EXPECT_GT((seen[{Mode::vct, Outcome::win}]), (seen[{Mode::vcf, Outcome::win}]));
    EXPECT_GE((seen[{Mode::vct, Outcome::none}]), 10);
}

INSTANTIATE_TEST_SUITE_P(Rules, SolverUnderEveryRule, ::testing::ValuesIn(all_rules()));

TEST(Solver, TellsFoursFromThreats) {
    const Game two_twos = game_with("g8 h8 i6 i7", "a1 a3 o1 o3", Side::x, {Variant::freestyle});
    EXPECT_EQ(solver::solve(two_twos, {Mode::vcf}).outcome, Outcome::none);
    EXPECT_EQ(solver::solve(two_twos, {Mode::vct}).moves_to_win(), 3);
    EXPECT_EQ(solver::solve(game_after("h8 i9"), {Mode::vct}).outcome, Outcome::none);
}

TEST(Solver, WinsByAFourWhoseOnlyBlockIsForbidden) {
    const Game game = game_with("f8 g8 h6 h7 m13", "j10 k11 l12", Side::o, {Variant::renju});
    const solver::Answer answer = solver::solve(game, {Mode::vcf});
    EXPECT_EQ(answer.moves_to_win(), 2);
    check_line(game, answer);
}

TEST(Solver, TriesTheLikelyThreatsOfACrowdedGameFirst) {
    const Game game = game_after(
        "i13 g12 e13 f12 h12 f11 e10 e11 g13 g11 h11 h13 c11 f14 f10 d10 h9 i10 j10 h8 j12 i14 j15 h14 g14 "
        "i9 k12 f13 f15 i12 i11 k9 j11 j9 k13 h10 j8 k11",
        {Variant::freestyle});
    const solver::Answer answer = solver::solve(game, {.nodes = 60'000});
    ASSERT_EQ(answer.outcome, Outcome::win);
    check_line(game, answer);
}

TEST(Solver, SaysUnknownWhenItRunsOut) {
    const Game game = game_with("g8 h8 i10 e11", "f8 h9 a1 o1", Side::x);
    EXPECT_EQ(solver::solve(game, {.nodes = 1}).outcome, Outcome::unknown);
}

}  // namespace
}  // namespace caro::testing
