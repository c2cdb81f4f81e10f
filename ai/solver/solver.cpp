#include "ai/solver/solver.hpp"

#include "ai/engine/engine.hpp"
#include "ai/engine/search.hpp"
#include "ai/solver/threat_search.hpp"

namespace caro::solver {
namespace {

// Most wins need only likely moves that make a three of some kind, and are found far sooner that way.
constexpr std::array<Breadth, 6> passes{{
    {engine::Shape::closed_three, 0, 1},
    {engine::Shape::closed_three, 0, 2},
    {engine::Shape::closed_three, 0, 4},
    {engine::Shape::closed_three, 0},
    {engine::Shape::closed_two, 1},
    {engine::Shape::dead, unlimited},
}};

// The narrower ones could hide a hinted move.
constexpr std::size_t passes_with_hints = 2;

constexpr std::uint64_t nodes_of_first_try = 200'000;

std::vector<Square> find_win(Probe& probe, FourSearch& fours, Mode mode, int moves,
                             const engine::TranspositionTable* hints = nullptr) {
    if (mode == Mode::vcf) {
        const std::vector<Square>& reversed = fours.reversed_line();
        return fours.find_exactly(moves) > 0 ? std::vector<Square>{reversed.rbegin(), reversed.rend()}
                                             : std::vector<Square>{};
    }
    for (const Breadth breadth :
         std::span{passes}.last(hints == nullptr ? passes.size() : passes_with_hints)) {
        probe.took_shortcut = false;
        std::vector<Square> line = ThreatSearch{probe, fours, breadth, hints}.find(moves);
        if (!line.empty() || !probe.took_shortcut || probe.spent()) {
            return line;
        }
    }
    return {};
}

// The engine's search, held to threats, finds deep wins sooner. It takes a few wins on trust and prunes, so
// what it leaves in `table` is only a hint. True if it saw a win.
bool scout(const Game& game, Probe& probe, engine::TranspositionTable& table) {
    const Stopwatch stopwatch;
    const Limits limits = probe.half_of_what_is_left();
    const auto out_of_budget = [&](std::uint64_t nodes) {
        return probe.stop().stop_requested() || nodes >= limits.nodes ||
               (limits.time && stopwatch.elapsed() >= *limits.time);
    };
    engine::SharedSearch shared{.table = table,
                                .network = engine::shipped_network_for(game.rules()),
                                .kernel = engine::kernels().front(),
                                .out_of_budget = out_of_budget,
                                .longest_four_chain = engine::Options{}.longest_four_chain,
                                .attacker = game.to_move()};
    engine::Searcher searcher{{game.board(), game.rules(), game.to_move()}, shared};
    const auto sees_a_win = [&] { return engine::is_win(searcher.root_moves().front().score); };
    for (int depth = 1; depth <= engine::Engine::deepest && !sees_a_win() && searcher.iterate(depth, 1);) {
        ++depth;
    }
    probe.charge(searcher.nodes());
    return sees_a_win();
}

std::vector<Square> find_win_with_help(const Game& game, Probe& probe, FourSearch& fours) {
    probe.allow(nodes_of_first_try);
    std::vector<Square> line = find_win(probe, fours, Mode::vct, unlimited);
    if (!line.empty() || !probe.spent()) {
        return line;
    }
    probe.allow(std::nullopt);
    if (probe.spent()) {
        return {};
    }
    engine::TranspositionTable table{16 << 20};
    return find_win(probe, fours, Mode::vct, unlimited, scout(game, probe, table) ? &table : nullptr);
}

}  // namespace

Answer solve(const Game& game, const Question& question, std::stop_token stop) {
    game.require_ongoing();
    Probe probe{game, question, std::move(stop)};
    FourSearch fours{probe};
    Answer answer;
    std::vector<Square> line =
        question.mode == Mode::vct && !question.most_moves
            ? find_win_with_help(game, probe, fours)
            : find_win(probe, fours, question.mode, question.most_moves.value_or(unlimited));
    if (!line.empty() || !probe.spent()) {
        answer.outcome = line.empty() ? Outcome::none : Outcome::win;
    }

    constexpr std::uint64_t nodes_for_shortening = 60'000;
    probe.allow(nodes_for_shortening);
    while (!line.empty()) {
        answer.line.resize(line.size());
        std::ranges::transform(line, answer.line.begin(), engine::cell_of);
        const int fewer = answer.moves_to_win() - 1;
        line = question.shorten && fewer > 1 ? find_win(probe, fours, question.mode, fewer)
                                             : std::vector<Square>{};
    }
    answer.nodes = probe.nodes();
    answer.seconds = probe.stopwatch.seconds();
    return answer;
}

}  // namespace caro::solver
