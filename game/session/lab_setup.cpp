#include "game/session/lab_setup.hpp"

#include "puzzle/problems/graph_analysis.hpp"
#include "puzzle/problems/graph_file.hpp"

namespace caro {

namespace assets {
extern const std::string_view romania_graph;
extern const std::string_view reopening_graph;
extern const std::string_view best_first_1_graph;
extern const std::string_view best_first_2_graph;
}  // namespace assets

using namespace puzzle;

namespace {

constexpr std::string_view course_goal = "1 2 3/8 _ 4/7 6 5";

void use_tiles(LabSetup& setup, std::string_view start, std::string_view goal, TileHeuristic heuristic) {
    setup.tiles = TileBoard::parse(start);
    setup.tiles_goal = goal.empty() ? TileBoard::ordered(setup.tiles.frame) : TileBoard::parse(goal);
    setup.heuristic = heuristic;
}

// A cup that opens towards the start, which traps a search that follows h alone.
void use_cup(LabSetup& setup) {
    GridMap map{24, 15};
    for (std::int16_t along = 0; along < 9; ++along) {
        map.set_wall({15, static_cast<std::int16_t>(3 + along)}, true);
        map.set_wall({static_cast<std::int16_t>(7 + along), 3}, true);
        map.set_wall({static_cast<std::int16_t>(7 + along), 11}, true);
    }
    setup.grid = {std::make_shared<const GridMap>(std::move(map)), {3, 7}, {20, 7}};
}

void use_scattered(LabSetup& setup, int width, int height) {
    Random random{3};
    setup.grid = random_grid(width, height, 22, random);
}

}  // namespace

LabSetup LabSetup::usual() {
    LabSetup setup;
    for (auto example = lab_examples().rbegin(); example != lab_examples().rend(); ++example) {
        if (example + 1 == lab_examples().rend() || example[1].problem != example->problem) {
            example->apply(setup);
        }
    }
    return setup;
}

std::span<const LabExample> lab_examples() {
    using enum LabProblem;
    static constexpr std::array<LabExample, 14> examples{{
        {translatable("The textbook's 8-puzzle"), tiles,
         [](LabSetup& s) { use_tiles(s, "2 8 3/1 6 4/7 _ 5", course_goal, TileHeuristic::misplaced); }},
        {translatable("The course's exercise"), tiles,
         [](LabSetup& s) { use_tiles(s, "1 2 3/6 7 8/5 4 _", course_goal, TileHeuristic::manhattan); }},
        {translatable("A 15-puzzle"), tiles,
         [](LabSetup& s) {
             use_tiles(s, "5 1 7 3/9 2 11 4/13 6 15 8/_ 10 14 12", "", TileHeuristic::manhattan);
         }},
        {translatable("Sam Loyd's unsolvable puzzle"), tiles,
         [](LabSetup& s) {
             use_tiles(s, "1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 _", "", TileHeuristic::manhattan);
         }},
        {translatable("Eight queens, h = 17"), queens,
         [](LabSetup& s) { s.queens = Queens::parse("5 6 7 4 5 6 7 6"); }},
        {translatable("Eight queens on a local optimum"), queens,
         [](LabSetup& s) { s.queens = Queens::parse("8 3 7 4 2 5 1 6"); }},
        {translatable("Four queens in a row"), queens,
         [](LabSetup& s) { s.queens = Queens::parse("1 1 1 1"); }},
        {translatable("The roads of Romania"), graph,
         [](LabSetup& s) { use_graph(s, read_graph(assets::romania_graph)); }},
        {translatable("A* reopens a node"), graph,
         [](LabSetup& s) { use_graph(s, read_graph(assets::reopening_graph)); }},
        {translatable("Best-first, example 1"), graph,
         [](LabSetup& s) { use_graph(s, read_graph(assets::best_first_1_graph)); }},
        {translatable("Best-first, example 2"), graph,
         [](LabSetup& s) { use_graph(s, read_graph(assets::best_first_2_graph)); }},
        {translatable("A trap for greedy searches"), grid, use_cup},
        {translatable("Scattered walls"), grid, [](LabSetup& s) { use_scattered(s, 48, 30); }},
        {translatable("A large map, 512×512"), grid, [](LabSetup& s) { use_scattered(s, 512, 512); }},
    }};
    return examples;
}

Grid random_grid(int width, int height, int percent, Random& random) {
    constexpr int clearing = 3;  // around each end
    std::vector<bool> walls;
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            walls.push_back(random.percent(percent) && x + y > clearing &&
                            width - 1 - x + height - 1 - y > clearing);
        }
    }
    const auto map = std::make_shared<const GridMap>(width, height, std::move(walls));
    return {map, map->free_spot(0, 0), map->free_spot(width - 1, height - 1)};
}

void use_graph(LabSetup& setup, GraphDescription graph) {
    place_nodes(graph);
    setup.graph = std::move(graph);
}

void use_map(LabSetup& setup, GridMap map) {
    std::optional<Spot> first;
    Spot last;
    map.for_each_spot([&](Spot spot) {
        if (!map.is_wall(spot)) {
            first = first.value_or(spot);
            last = spot;
        }
    });
    if (!first) {
        throw InputError("the map is all walls");
    }
    setup.grid = {std::make_shared<const GridMap>(std::move(map)), *first, last};
}

}  // namespace caro
