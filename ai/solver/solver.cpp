#include "ai/solver/solver.hpp"

#include "ai/solver/threat_search.hpp"

namespace caro::solver {
namespace {

// Most wins need only moves that make a three of some kind, and are found far sooner that way.
constexpr std::array<Breadth, 3> passes{
    {{engine::Shape::closed_three, 1}, {engine::Shape::closed_two, 2}, {engine::Shape::dead, unlimited}}};

std::vector<Square> find_win(Probe& probe, FourSearch& fours, Mode mode, int moves) {
    if (mode == Mode::vcf) {
        const bool found = fours.find_exactly(moves) > 0;
        return {found ? fours.reversed_line().rbegin() : fours.reversed_line().rend(), fours.reversed_line().rend()};
    }
    for (const Breadth breadth : passes) {
        probe.took_shortcut = false;
        std::vector<Square> line = ThreatSearch{probe, fours, breadth}.find(moves);
        if (!line.empty() || !probe.took_shortcut || probe.spent()) {
            return line;
        }
    }
    return {};
}

}  // namespace

Answer solve(const Game& game, const Question& question, std::stop_token stop) {
    game.require_ongoing();
    Probe probe{game, question, std::move(stop)};
    FourSearch fours{probe};
    Answer answer;
    std::vector<Square> line = find_win(probe, fours, question.mode, question.most_moves.value_or(unlimited));
    if (!line.empty() || !probe.spent()) {
        answer.outcome = line.empty() ? Outcome::none : Outcome::win;
    }

    // A shorter win is worth about as much work again.
    constexpr std::uint64_t least_extra_nodes = 30'000;
    probe.most_nodes = std::min(probe.most_nodes, 2 * probe.nodes() + least_extra_nodes);
    while (!line.empty()) {
        answer.line.resize(line.size());
        std::ranges::transform(line, answer.line.begin(), engine::cell_of);
        const int fewer = answer.moves_to_win() - 1;
        line = fewer > 1 ? find_win(probe, fours, question.mode, fewer) : std::vector<Square>{};
    }
    answer.nodes = probe.nodes();
    answer.seconds = probe.stopwatch.seconds();
    return answer;
}

}  // namespace caro::solver
