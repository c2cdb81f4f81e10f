#include "board/record.hpp"

#include <algorithm>

#include "board/move_text.hpp"
#include "board/notation.hpp"
#include "board/psq.hpp"
#include "board/sgf.hpp"
#include "board/sgf_scanner.hpp"

namespace caro {
namespace {

Side first_to_move(const Record& record) {
    if (record.first_to_move) {
        return *record.first_to_move;
    }
    int lead_of_x = 0;
    for (const Cell cell : record.start.cells()) {
        if (const std::optional<Side> stone = record.start.at(cell)) {
            lead_of_x += stone == Side::x ? 1 : -1;
        }
    }
    return lead_of_x > 0 ? Side::o : Side::x;
}

void play(Game& game, const Record::Node& node) {
    try {
        if (node.side && node.side != game.to_move()) {
            throw InputError("{} moves twice in a row", letter(*node.side));
        }
        game.play(*node.move);
    } catch (const InputError& error) {
        const InputError located = error.at(Message("move {} ({})", node.depth + 1, to_string(*node.move)));
        throw node.line > 0 ? located.at_line(node.line) : located;
    }
}

bool is_forfeit(const Record& record, const Record::Node& node, const Game& game) {
    return record.from_tournament && &node == &record.nodes.back() && !game.over() &&
           !game.board().is_empty(*node.move);
}

Replay replay_under(const Record& record, Rules rules, RuleSource source) {
    Replay replayed{Game{rules, record.start, first_to_move(record)}, source, {}, record.fault};
    Game& game = replayed.game;
    game.player_names = record.player_names;
    game.details = record.details;
    try {
        for (const Record::Node& node : record.nodes) {
            game.go_to_ply(node.depth);
            if (node.move && is_forfeit(record, node, game)) {
                replayed.forfeit = Message("{} forfeited the game: move {} ({}) is not on an empty cell.",
                                           letter(game.to_move()), node.depth + 1, to_string(*node.move));
                game.add_comment(replayed.forfeit.english());
            } else if (node.move) {
                play(game, node);
            }
            game.add_comment(node.comment);
        }
    } catch (const InputError& error) {
        replayed.fault = error;
    }
    game.go_to_end_of_main_line();
    if (record.declared && !game.over() && !replayed.fault) {
        game.declare(record.declared->ending, record.declared->winner);
    }
    return replayed;
}

std::optional<Replay> replay_if_won_at_the_end(const Record& record, Rules rules) {
    try {
        Replay replayed = replay_under(record, rules, RuleSource::last_move);
        const bool fits = !replayed.fault && replayed.game.ended_by(Ending::five_in_a_row);
        return fits ? std::optional{std::move(replayed)} : std::nullopt;
    } catch (const InputError&) {
        return std::nullopt;  // under this rule the set-up stones win for both sides
    }
}

}  // namespace

void Record::add_move(Cell cell, int line) {
    nodes.push_back({.depth = static_cast<int>(nodes.size()), .move = cell, .line = line});
}

void Record::state_rules(Rules rules) {
    stated_variants = {rules.variant};
    edge_blocks = rules.edge_blocks;
}

const Game& Replay::whole() const {
    if (fault) {
        throw InputError{fault->message()};
    }
    return game;
}

Replay replay(const Record& record, const RecordOptions& options) {
    if (options.variant) {
        return replay_under(record, {*options.variant, options.edge_blocks}, RuleSource::user);
    }
    const bool stated = !record.stated_variants.empty();
    const std::vector<Variant> candidates =
        stated ? record.stated_variants : std::vector{Variant::caro,  Variant::freestyle, Variant::standard,
                                                      Variant::caro5, Variant::caro6,     Variant::renju};
    const bool edge_blocks = options.edge_blocks || record.edge_blocks;
    if (candidates.size() > 1) {
        for (const Variant variant : candidates) {
            if (std::optional<Replay> won = replay_if_won_at_the_end(record, {variant, edge_blocks})) {
                return *std::move(won);
            }
        }
    }
    return replay_under(record, {candidates.front(), edge_blocks},
                        stated ? RuleSource::file : RuleSource::assumed);
}

Record read_record(std::string_view text, Size size) {
    // A player's name or a comment in another format can hold what opens an SGF game.
    const std::string_view before = text.substr(0, sgf::find_game(text));
    if (looks_like_psq(before)) {
        return read_psq(text);
    }
    const bool in_comment = before.find('#', before.find_last_of("\r\n") + 1) != std::string_view::npos;
    return before.size() < text.size() && !in_comment ? read_sgf(text, size) : read_move_text(text, size);
}

Game read_game(std::string_view text, const RecordOptions& options) {
    return replay(read_record(text, options.size.value_or(Size{})), options).whole();
}

std::vector<Cell> main_line_from_an_empty_board(Game game) {
    PerSide<std::vector<Cell>> stones;
    for (const Cell cell : game.start().cells()) {
        if (const std::optional<Side> stone = game.start().at(cell)) {
            stones[*stone].push_back(cell);
        }
    }
    Game in_turn{game.rules(), game.size()};
    while (!stones[in_turn.to_move()].empty()) {
        std::vector<Cell>& own = stones[in_turn.to_move()];
        const auto next = std::ranges::find_if(own, [&](Cell cell) { return in_turn.is_legal(cell); });
        if (next == own.end()) {
            break;
        }
        in_turn.play(*next);
        own.erase(next);
    }
    if (in_turn.board() != game.start() || in_turn.to_move() != game.first_to_move()) {
        throw InputError("its first position cannot be reached by taking turns, which only .sgf can hold");
    }
    game.go_to_end_of_main_line();
    std::vector<Cell> moves = in_turn.moves();
    std::ranges::copy(game.moves(), std::back_inserter(moves));
    return moves;
}

}  // namespace caro
