#include "tests/support/puzzles.hpp"

#include <fstream>
#include <map>
#include <sstream>

#include "puzzle/problems/graph_file.hpp"

namespace caro::testing {

using namespace puzzle;

GraphDescription example_graph(std::string_view name) {
    const std::ifstream file{fmt::format("{}/{}.txt", CARO_EXAMPLES, name)};
    return read_graph((std::ostringstream{} << file.rdbuf()).str());
}

Tiles make_tiles(const TileBoard& start, const TileBoard& goal, TileHeuristic heuristic) {
    static std::map<std::string, std::shared_ptr<PatternDatabase>> built;
    if (!needs_patterns(heuristic)) {
        return {start, goal, heuristic};
    }
    const PatternKey key = PatternKey::for_goal(goal, false);
    std::shared_ptr<PatternDatabase>& database = built[key.file_name()];
    if (!database) {
        database = std::make_shared<PatternDatabase>(key);
        database->build(2);
    }
    return {start, goal, heuristic, database};
}

TileBoard scrambled(TileBoard board, int moves, Random& random) {
    for (int made = 0; made < moves;) {
        if (const int cell = random.pick(board.frame.neighbours(board.blank())); cell >= 0) {
            board.slide(cell);
            ++made;
        }
    }
    return board;
}

Grid random_walls(Random& random, int width, int height, int percent) {
    const auto any_spot = [&] {
        return Spot{static_cast<std::int16_t>(random.below(width)),
                    static_cast<std::int16_t>(random.below(height))};
    };
    GridMap map{width, height};
    for (int wall = 0; wall < width * height * percent / 100; ++wall) {
        map.set_wall(any_spot(), true);
    }
    const Spot from = any_spot();
    const Spot to = any_spot();
    map.set_wall(from, false);
    map.set_wall(to, false);
    return {std::make_shared<const GridMap>(std::move(map)), from, to};
}

}  // namespace caro::testing
