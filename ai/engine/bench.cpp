#include "ai/engine/bench.hpp"

#include "board/notation.hpp"

namespace caro::engine {
namespace {

struct BenchPosition {
    Variant variant;
    int size;
    std::string_view moves;
};

constexpr std::array<BenchPosition, 12> positions{{
    {Variant::caro, 15, "h8 i9 h10 h9 g9 i7"},
    {Variant::caro, 15, "d4 f6 e7 g5 e5 e6 g6 f4 f7 h6"},
    {Variant::caro, 20, "k11 l12 m11 l11 l10 j12 m12 m9 k9"},
    {Variant::caro, 26, "n14 o15 m15 o13 o14 p14 q15"},
    {Variant::caro5, 15, "c12 e10 f11 f9 d11 g8 h7"},
    {Variant::caro6, 15, "h8 h7 j8 i8 j9 j7 i7 g6"},
    {Variant::freestyle, 15, "b2 d5 e4 f5 e5 e6 d7 g4"},
    {Variant::freestyle, 20, "c17 f15 e13 e16 g14 d14 h17"},
    {Variant::standard, 15, "m3 k5 j4 j6 l4 k4 k6"},
    {Variant::standard, 15, "h14 h11 f12 g10 i12 g12 g11"},
    {Variant::renju, 15, "h8 i9 f6 h7 g6 i6 g8 g7"},
    {Variant::renju, 15, "h2 h5 f4 g3 i4 g4 g6"},
}};

}  // namespace

BenchResult bench(int depth, const Options& options, const std::stop_token& stop) {
    BenchResult total;
    for (const auto& [variant, size, moves] : positions) {
        Game game{{variant}, {size, size}};
        for (const Cell cell : parse_cells(moves)) {
            game.play(cell);
        }
        Engine engine{options};
        engine.prepare(game, stop);
        const Thought thought = engine.think(game, {.depth = depth}, stop, {});
        total.nodes += thought.nodes;
        total.seconds += thought.seconds;
    }
    return total;
}

}  // namespace caro::engine
