#include "tests/fuzz/readers.hpp"

#include <cstring>
#include <map>
#include <sstream>

#include "ai/classic/explicit_tree.hpp"
#include "ai/engine/network/evaluator.hpp"
#include "ai/protocol/brain.hpp"
#include "ai/training/scored_game.hpp"
#include "board/move_text.hpp"
#include "board/notation.hpp"
#include "board/opening_list.hpp"
#include "board/psq.hpp"
#include "board/sgf.hpp"
#include "common/checksum.hpp"
#include "game/files/progress.hpp"
#include "game/files/saved_game.hpp"
#include "puzzle/problems/any_problem.hpp"
#include "puzzle/problems/graph_analysis.hpp"
#include "puzzle/problems/graph_file.hpp"
#include "puzzle/problems/grid_file.hpp"

namespace caro::testing {
namespace {

using namespace puzzle;

void require(bool holds, const char* what) {
    if (!holds) {
        throw std::logic_error{what};
    }
}

// None if the input is refused.
template <class Read>
auto unless_refused(const Read& read) -> std::optional<decltype(read())> {
    try {
        return read();
    } catch (const InputError&) {
        return std::nullopt;
    }
}

// A refusal of what we have written ourselves escapes, and is a finding.
void check_record(const std::function<Record()>& read) {
    const std::optional<Game> game = unless_refused([&] { return replay(read()).game; });
    if (!game) {
        return;
    }
    const Game from_sgf = read_game(write_sgf(*game));
    require(from_sgf.board() == game->board() && from_sgf.result() == game->result() &&
                from_sgf.to_move() == game->to_move(),
            "SGF changes the game");
    require(write_sgf(read_game(write_sgf(from_sgf))) == write_sgf(from_sgf), "SGF does not settle");
    for (const auto write : {write_psq, write_move_text}) {
        if (const std::optional<std::string> text = unless_refused([&] { return write(*game); })) {
            const Game again = read_game(*text);
            require(again.board() == game->board() && again.rules() == game->rules(),
                    "a plain format changes the game");
        }
    }
}

void try_sgf(std::string_view text) {
    check_record([&] { return read_sgf(text); });
    read_each_sgf(text, [](const Record& /*record*/) {});
}

void try_psq(std::string_view text) {
    check_record([&] { return read_psq(text); });
}

void try_moves(std::string_view text) {
    check_record([&] { return read_move_text(text, {}); });
    unless_refused([&] { return read_opening_list(text, {}, {}); });
}

// The engine is stopped at once and kept small: its search is not what is being tried.
void try_protocol(std::string_view text) {
    protocol::Brain brain{1, [](const std::string& /*line*/) {}};
    std::stop_source stopped;
    stopped.request_stop();
    for (const TextLine& line : filled_lines(text)) {
        const bool is_info = to_lower(line.text).starts_with("info");
        brain.answer("INFO max_memory 1", {});
        brain.answer("INFO thread_num 1", {});
        const protocol::Brain::Reply reply = brain.answer(line.text, stopped.get_token());
        require(!is_info || !reply || reply->starts_with("UNKNOWN"), "INFO is answered");
    }
}

void try_graph(std::string_view text) {
    std::optional<GraphDescription> graph = unless_refused([&] { return read_graph(text); });
    if (!graph) {
        return;
    }
    require(read_graph(write_graph(*graph)) == *graph, "writing changes the graph");
    place_nodes(*graph);
    graph->start = graph->start.value_or(0);
    const Graph problem{*graph};
    const Outcome uniform = solve(problem, {.algorithm = Algorithm::ucs});
    const Outcome informed = solve(problem, {.algorithm = Algorithm::astar, .max_nodes = 10'000});
    require(informed.status == Status::limit || !check_heuristic(problem).overestimates.empty() ||
                informed.cost == uniform.cost,
            "A* with an admissible h is not optimal");
}

// The part after a NUL is a scenario for the map before it.
void try_map(std::string_view text) {
    const std::size_t end = std::min(text.find('\0'), text.size());
    const std::optional<GridMap> map = unless_refused([&] { return read_map(text.substr(0, end)); });
    if (!map) {
        return;
    }
    require(write_map(read_map(write_map(*map))) == write_map(*map), "writing changes the map");
    unless_refused([&] {
        const auto [from, to, length] = read_scenario(scenario_lines(text.substr(end)).front(), *map);
        return solve(Grid{std::make_shared<GridMap>(*map), from, to}, {});
    });
}

void try_tree(std::string_view text) {
    using classic::ExplicitTree;
    ExplicitTree::looks_like_one(text);
    if (const std::optional<ExplicitTree> tree = unless_refused([&] { return ExplicitTree{text}; })) {
        const ExplicitTree ordered{tree->reordered(true)};
        require(ordered.height() == tree->height() && ordered.reordered(true) == tree->reordered(true),
                "reordering changes the tree");
    }
}

// No fuzzer would find a checksum, so the input is also laid over the weights of a file that has the right
// one.
void try_network(std::string_view bytes) {
    using namespace engine;
    unless_refused([&] { return read_network(bytes); });
    std::string weights(sizeof(Network), 0);
    for (std::size_t place = 0; !bytes.empty() && place < weights.size(); place += bytes.size()) {
        std::memcpy(&weights[place], bytes.data(), std::min(bytes.size(), weights.size() - place));
    }
    const auto sum = std::bit_cast<std::array<char, 4>>(checksum(weights));
    const std::string file = "CARONET\1" + std::string{sum.begin(), sum.end()} + weights;
    const auto network = unless_refused([&] { return read_network(file); });
    if (!network) {
        return;
    }
    Engine engine{{.table_bytes = 1 << 12, .network = *network}};
    const Game game = read_game("h8 i9 h10 h9 g9");
    const Variation best = engine.think(game, {.depth = 2}, {}, {}).best();
    require(game.is_legal(best.moves.front()) && best.draw_chance >= 0 && best.draw_chance <= 1,
            "a network breaks the search");
}

// The input is taken as it is, and as the bits to flip in a sound file.
void try_table(std::string_view bytes) {
    const PatternKey key = PatternKey::for_goal(TileBoard::ordered({2, 3}), false);
    static const std::string sound = [&] {
        PatternDatabase built{key};
        built.build(1);
        return built.to_bytes();
    }();
    std::string flipped = sound;
    std::ranges::transform(flipped, bytes, flipped.begin(), std::bit_xor{});
    PatternDatabase database{key};
    for (const std::string& file : {std::string{bytes}, flipped}) {
        std::istringstream stream{file};
        require(database.load(stream) == file.starts_with(sound),
                "a damaged table is loaded, or a sound one is not");
    }
}

// The program's own files, and the one-line forms of tiles and queens.
void try_stored(std::string_view text) {
    if (const std::optional<Settings> settings = unless_refused([&] { return parse_settings(text); })) {
        require(parse_settings(to_json_text(*settings)) == *settings, "writing changes the settings");
    }
    if (const std::optional<SavedGame> saved = unless_refused([&] { return parse_saved_game(text); })) {
        require(parse_saved_game(to_json_text(*saved)).game.board() == saved->game.board(),
                "writing changes the saved game");
    }
    unless_refused([&] { return parse_progress(text).suggested_level(); });
    unless_refused([&] { return training::read_scored_games(text); });
    unless_refused([&] { return Queens{Queens::parse(text)}.start(); });
    if (const std::optional<TileBoard> tiles = unless_refused([&] { return TileBoard::parse(text); })) {
        require(TileBoard::parse(tiles->text()) == *tiles, "writing changes the tiles");
    }
}

}  // namespace

void try_reader(std::string_view name, std::string_view input) {
    static const std::map<std::string_view, void (*)(std::string_view)> readers{
        {"sgf", try_sgf},     {"psq", try_psq},      {"moves", try_moves}, {"protocol", try_protocol},
        {"graph", try_graph}, {"map", try_map},      {"tree", try_tree},   {"network", try_network},
        {"table", try_table}, {"stored", try_stored}};
    readers.at(name)(input);
}

}  // namespace caro::testing
