#include "game/text/search_words.hpp"

#include <cmath>

#include "game/text/figures.hpp"

namespace caro {

using namespace puzzle;

namespace {

using Described = std::pair<const char*, const char*>;

// One for each Algorithm, in its order.
constexpr std::array<Described, algorithm_names.names.size()> algorithms{{
    {translatable("Breadth-first"),
     translatable("Takes the oldest node of OPEN, so it finds the way with the fewest steps.")},
    {translatable("Depth-first"), translatable("Follows one branch as far as it goes, then backtracks.")},
    {translatable("Iterative deepening"),
     translatable("Depth-first again and again, one level deeper each time.")},
    {translatable("Simple hill climbing"),
     translatable("Moves to the first successor with a better h, and stops when there is none.")},
    {translatable("Steepest hill climbing"),
     translatable("Moves to the best successor if it is better; it may be allowed sideways moves.")},
    {translatable("Hill climbing with backtracking"),
     translatable("When stuck, goes back to the latest state with an untried better successor.")},
    {translatable("Hill climbing with jumps"),
     translatable("When stuck, makes a few random moves and climbs again.")},
    {translatable("Best-first"), translatable("Takes the node that looks nearest the goal, by h alone.")},
    {"AT", translatable("Takes the node with the least g, and keeps no CLOSED.")},
    {"AKT", translatable("Takes the node with the least f = g + h, and keeps no CLOSED.")},
    {translatable("Uniform cost"),
     translatable("Takes the node with the least g, with CLOSED: Dijkstra's algorithm.")},
    {"A*", translatable("Takes the node with the least f = g + h; a shorter way reopens a closed node.")},
    {translatable("A* with propagation"),
     translatable("A closed node stays closed, and its better g is pushed down to its successors.")},
    {"IDA*", translatable("Depth-first under a growing bound on f: the answer of A* in almost no memory.")},
    {translatable("Best-first, then backtracking"),
     translatable("Best-first until OPEN holds M0 nodes, then backtracking below each of them.")},
    {translatable("Backtracking, then best-first"),
     translatable("Backtracking down to depth d0, then best-first below each node there.")},
    {translatable("Local best-first"),
     translatable("Whenever OPEN holds M0 nodes, backtracks over them, with a fresh best-first under each.")},
    {translatable("Staged search"),
     translatable("Whenever OPEN holds M0 nodes, keeps its best quarter and drops the rest.")},
    {translatable("Min-conflicts"),
     translatable("Moves a queen in conflict to its least attacked row. It solves a million queens.")},
}};

constexpr std::array<Described, tile_heuristic_names.names.size()> heuristics{{
    {translatable("Misplaced tiles"), translatable("The number of tiles away from their place.")},
    {translatable("Manhattan distance"),
     translatable("Each tile's rows and columns from its place, added up.")},
    {translatable("Linear conflict"),
     translatable("Manhattan, and two more for each tile that must leave its line to let another by.")},
    {translatable("Pattern databases"),
     translatable("The exact moves of groups of tiles, from tables built on first use.")},
    {translatable("Large pattern databases"),
     translatable("Larger groups: far faster, but some seconds and 600 MB to build.")},
}};

Message limit_text(Limit limit) {
    constexpr std::array texts{"",
                               translatable("nodes"),
                               translatable("memory"),
                               translatable("depth"),
                               translatable("time"),
                               translatable("states were dropped"),
                               translatable("stopped")};
    return Message{texts[static_cast<int>(limit)]};
}

}  // namespace

Message title(Algorithm algorithm) {
    return Message{algorithms[static_cast<int>(algorithm)].first};
}

Message explanation(Algorithm algorithm) {
    return Message{algorithms[static_cast<int>(algorithm)].second};
}

Message title(TileHeuristic heuristic) {
    return Message{heuristics[static_cast<int>(heuristic)].first};
}

Message explanation(TileHeuristic heuristic) {
    return Message{heuristics[static_cast<int>(heuristic)].second};
}

Message status_text(const Outcome& outcome) {
    constexpr std::array texts{translatable("solved"), translatable("stuck"), translatable("no solution")};
    return outcome.status == Status::limit ? Message("limit: {}", limit_text(outcome.limit))
                                           : Message{texts[static_cast<int>(outcome.status)]};
}

Message conclusion(const AnyProblem& problem, const Outcome& outcome) {
    switch (outcome.status) {
        case Status::solved:
            return Message("Solved at a cost of {}. Nodes expanded: {}.", figure_text(outcome.cost),
                           grouped(outcome.counts.expanded));
        case Status::stuck:
            return Message("Stuck: no successor is better, yet this is no goal.");
        case Status::limit:
            return Message("The search ended at a limit ({}), so nothing is proved.",
                           limit_text(outcome.limit));
        case Status::no_solution:
            break;
    }
    if (const auto* const tiles = std::get_if<Tiles>(&problem)) {
        return Message("No solution: by parity, these tiles cannot reach the goal {}.",
                       tiles->goal_board().text());
    }
    return Message("No solution: no way leads to {}.",
                   goal_name(problem).empty() ? Message("a goal") : Message("{}", goal_name(problem)));
}

Message narrate(const AnyProblem& problem, const Recording& recording, int beat) {
    const auto [event, id, open, figure] = recording.beats()[beat];
    if (event == Event::exhausted) {
        return Message("Nothing is left to try.");
    }
    const Recording::Node& node = recording.nodes()[id];
    const std::string name = excerpt(state_name(problem, recording.state(id)), 80);
    const std::string g = figure_text(problem, node.g);
    const std::string h = figure_text(problem, node.h);
    const std::string f = figure_text(problem, node.g + node.h);
    const std::string other = figure_text(problem, figure);
    switch (event) {
        case Event::start:
            return Message("The search starts from {}, with h = {}.", name, h);
        case Event::add:
            return Message("{} is generated, with g = {}, h = {} and f = {}.", name, g, h, f);
        case Event::improve:
            return Message("A shorter way to {}, which waits in OPEN: g falls from {} to {}.", name, other,
                           g);
        case Event::reopen:
            return Message(
                "A shorter way to {}, which was closed: g falls from {} to {}, and it is reopened.", name,
                other, g);
        case Event::reparent:
            return Message(
                "A shorter way to {}, which stays closed with a new parent: g falls from {} to {}.", name,
                other, g);
        case Event::push_down:
            return Message("The better g is pushed down to {}: it falls from {} to {}.", name, other, g);
        case Event::repeat:
            return Message(
                "{} comes up again at g = {}; it is already known at g = {}, and is left as it is.", name, g,
                other);
        case Event::on_path:
            return Message("{} is on the current path, and is skipped.", name);
        case Event::over_bound:
            return Message("{} has f = {}, past the bound, and is skipped.", name, f);
        case Event::not_better:
            return Message("{} has h = {}, and is passed over.", name, h);
        case Event::take:
            return Message("{} is taken, with g = {}, h = {} and f = {}.", name, g, h, f);
        case Event::sideways:
            return Message("A sideways move to {}: h stays at {}.", name, h);
        case Event::jump:
            return Message("A random move to {}, where h = {}.", name, h);
        case Event::goal:
            return Message("{} is a goal.", name);
        case Event::depth_limit:
            return Message("{} is at the depth limit, and is not expanded.", name);
        case Event::local_optimum:
            return Message("Stuck on a local optimum: no successor that is left to try is as good as h = {}.",
                           h);
        case Event::plateau:
            return Message("Stuck on a plateau: the best successors only equal h = {}.", h);
        case Event::go_back:
            return Message("Back to {}, to try its other successors.", name);
        case Event::best_first_below:
            return Message("A fresh best-first search starts below {}.", name);
        case Event::new_bound:
            return Message("A new iteration begins, with the bound at {}.", other);
        case Event::open_full:
            return Message("Memory is full: OPEN holds {} nodes, so best-first stops here.", figure);
        default:
            return Message("OPEN keeps its best {} with their paths; all else is dropped.", figure);
    }
}

std::string figure_text(double figure) {
    // Rounded to three, 22.899 would read as thousands in Vietnamese.
    const bool fits_three_decimals = std::abs(figure * 1000 - std::round(figure * 1000)) < 1e-6;
    const std::string text =
        fmt::format("{:.3f}", fits_three_decimals ? figure : std::round(figure * 100) / 100);
    return text.substr(0, text.find_last_not_of('0') + (text.ends_with(".000") ? 0 : 1));
}

std::string figure_text(const AnyProblem& problem, Cost cost) {
    return figure_text(figure(problem, cost));
}

}  // namespace caro
