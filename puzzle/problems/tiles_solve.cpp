#include "puzzle/problems/any_problem.hpp"
#include "puzzle/problems/lean_tiles.hpp"
#include "puzzle/search/solver.hpp"

namespace caro::puzzle {
namespace {

// The bound on f keeps the recursion shallow, so any stack will do.
template <class Lean>
Outcome idastar_on(const Tiles& tiles, const Options& options, const Control& control) {
    const Lean lean{tiles};
    NullObserver nobody;
    Context<Lean, NullObserver> context{lean, options, nobody};
    Outcome outcome =
        conclude(context, control, sizeof(Tiles::State), [&] { return DepthFirst{context}.deepen_by_f(); });
    TileBoard board = tiles.start_board();
    for (const LeanTiles::State& state : context.way_back | std::views::reverse) {
        board.slide(state.blank);
        outcome.path.push_back(board.tiles);
    }
    outcome.cost = std::max(0, outcome.path.size() - 1);
    return outcome;
}

}  // namespace

Outcome solve(const Tiles& tiles, const Options& options, const Control& control, Recording* recording) {
    if (options.algorithm != Algorithm::idastar || recording != nullptr) {
        return solve_once(tiles, options, control, recording);
    }
    // IDA* holds nothing and is meant to run long: the hardest of Korf's boards takes six billion nodes.
    constexpr std::uint64_t lean_max_nodes = 20'000'000'000;
    constexpr std::uint64_t plain_max_nodes = 2'000'000'000;
    const bool typed = tiles.frame() == TypedFifteen::frame && tiles.heuristic() <= TileHeuristic::manhattan;
    Options patient = options;
    patient.max_nodes = options.max_nodes.value_or(
        typed || needs_patterns(tiles.heuristic()) ? lean_max_nodes : plain_max_nodes);
    if (needs_patterns(tiles.heuristic())) {
        return idastar_on<InPlacePatterns>(tiles, patient, control);
    }
    return typed ? idastar_on<TypedFifteen>(tiles, patient, control)
                 : solve_once(tiles, patient, control, nullptr);
}

}  // namespace caro::puzzle
