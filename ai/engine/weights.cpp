#include "ai/engine/weights.hpp"

namespace caro::engine {
namespace {

struct ShapeWeights {
    int value;
    int tempo;    // added for the side to move
    int synergy;  // two lines through one cell add the product of theirs
    int order;
};

// One row for each Shape, in its order.
constexpr std::array<ShapeWeights, shape_count> weights{{
    {0, 0, 0, 0},       // dead
    {0, 0, 0, 1},       // closed_one
    {1, 0, 0, 3},       // open_one
    {2, 0, 1, 6},       // closed_two
    {3, 0, 1, 14},      // open_two
    {3, 1, 2, 18},      // wide_two
    {4, 1, 2, 22},      // wider_two
    {5, 2, 2, 22},      // closed_three
    {6, 3, 3, 28},      // wide_closed_three
    {9, 6, 4, 48},      // open_three
    {12, 9, 5, 62},     // wide_three
    {10, 5, 4, 30},     // doubtful_four
    {14, 8, 5, 40},     // four
    {20, 0, 3, 400},    // open_four
    {30, 0, 0, 2000},   // five
    {-10, 0, 0, 0},     // foul
}};

}  // namespace

CellWeights weigh(const Shapes& shapes) {
    CellWeights total{};
    int synergy = 0;
    int pairs = 0;
    for (const Shape shape : shapes) {
        const ShapeWeights& line = weights[static_cast<int>(shape)];
        total.waiting += line.value;
        total.on_move += line.value + line.tempo;
        total.attack += line.order;
        pairs += synergy * line.synergy;
        synergy += line.synergy;
    }
    total.waiting += pairs;
    total.on_move += 2 * pairs;
    total.attack += 3 * pairs;
    total.defend = total.attack * 2 / 3;
    return total;
}

}  // namespace caro::engine
