#include "ai/analysis/puzzles.hpp"

#include "ai/analysis/threat_map.hpp"
#include "ai/engine/engine.hpp"
#include "ai/solver/solver.hpp"
#include "board/notation.hpp"
#include "common/random.hpp"

namespace caro {

namespace assets {
extern const std::string_view puzzles;
}  // namespace assets

namespace {

using solver::Mode;
using solver::Outcome;

Outcome within(const Game& game, int moves, Mode mode = Mode::vct) {
    constexpr std::uint64_t nodes = 120'000;
    return solver::solve(game, {.mode = mode, .most_moves = moves, .nodes = nodes, .shorten = false}).outcome;
}

// Longer wins are harder. So are those that need a three, since the defender has a choice, and those whose
// first move is not the one that springs to the network's mind.
Difficulty difficulty_of(const Game& game, int moves) {
    const Cell first = solver::solve(game, {.most_moves = moves, .shorten = false}).line.front();
    engine::Engine glance{{.table_bytes = 1 << 16, .longest_four_chain = 0}};
    const int points = moves + (within(game, moves, Mode::vcf) == Outcome::win ? 0 : 1) +
                       (glance.think(game, {.depth = 1}, {}, {}).move() == first ? 0 : 1);
    if (points <= 4) {
        return Difficulty::easy;
    }
    return points <= 6 ? Difficulty::medium : Difficulty::hard;
}

}  // namespace

Game WinPuzzle::game() const {
    Game game{rules, size};
    for (const Cell move : moves) {
        game.play(move);
    }
    return game;
}

std::uint64_t WinPuzzle::id() const {
    std::uint64_t least = ~std::uint64_t{0};
    for (int number = 0; number < Symmetry::count_keeping(size); ++number) {
        std::uint64_t sum = mix_bits(static_cast<std::uint64_t>(rules.variant) << 32);
        for (std::size_t ply = 0; ply < moves.size(); ++ply) {
            const Cell image = Symmetry::numbered(number).apply(moves[ply], size);
            sum += mix_bits(1 + ply % 2 + 2 * static_cast<std::uint64_t>(image.y * Size::largest + image.x));
        }
        least = std::min(least, sum);
    }
    return least;
}

std::optional<WinPuzzle> find_puzzle(Game game, int moves_to_win) {
    constexpr int fewest_stones = 8;
    constexpr int most_stones = 45;
    if (!game.ended_by(Ending::five_in_a_row) || game.ply() > most_stones + 2 * moves_to_win) {
        return std::nullopt;
    }
    game.undo();
    Outcome quicker = Outcome::win;
    while (quicker == Outcome::win && game.ply() >= fewest_stones + 2) {
        game.go_to_ply(game.ply() - 2);
        quicker = within(game, moves_to_win - 1);
    }
    // A first move that is forced by the opponent's four would give the game away.
    const bool forced = std::ranges::count(threat_map(game), ThreatKind::makes_five, &ThreatMark::kind) > 0;
    if (game.ply() > most_stones || forced || quicker != Outcome::none ||
        within(game, moves_to_win) != Outcome::win) {
        return std::nullopt;
    }
    return WinPuzzle{game.rules(), game.size(), game.moves(), moves_to_win,
                     difficulty_of(game, moves_to_win)};
}

std::string to_line(const WinPuzzle& puzzle) {
    return fmt::format("{} {}x{} {} {} {}", variant_names[puzzle.rules.variant], puzzle.size.width,
                       puzzle.size.height, puzzle.moves_to_win, difficulty_names[puzzle.difficulty],
                       fmt::join(to_strings(puzzle.moves), ""));
}

WinPuzzle parse_puzzle(std::string_view line) {
    const std::vector<std::string_view> words = split(line);
    return {{variant_names.parse(words.at(0))},
            parse_size(words.at(1)),
            parse_cells(words.at(4)),
            parse_number<int>(words.at(2)).value(),
            difficulty_names.parse(words.at(3))};
}

std::span<const WinPuzzle> shipped_puzzles() {
    static const std::vector<WinPuzzle> puzzles = [] {
        std::vector<WinPuzzle> all;
        for (const TextLine& line : filled_lines(assets::puzzles)) {
            all.push_back(parse_puzzle(line.text));
        }
        return all;
    }();
    return puzzles;
}

}  // namespace caro
