#include "board/record.hpp"

#include <algorithm>

#include "board/move_text.hpp"
#include "board/notation.hpp"
#include "board/psq.hpp"
#include "board/sgf.hpp"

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

Game replay_under(const Record& record, Rules rules) {
    Game game{rules, record.start, first_to_move(record)};
    game.player_names = record.player_names;
    for (const Record::Node& node : record.nodes) {
        game.go_to_ply(node.depth);
        if (node.move) {
            play(game, node);
        }
        game.add_comment(node.comment);
    }
    game.go_to_ply(0);
    game.go_to_ply(Size::most_cells);
    if (record.resigned && !game.over()) {
        game.resign(*record.resigned);
    }
    return game;
}

std::optional<Game> replay_if_won_at_the_end(const Record& record, Rules rules) {
    try {
        Game game = replay_under(record, rules);
        if (game.ended_by(Ending::five_in_a_row)) {
            return game;
        }
        return std::nullopt;
    } catch (const InputError&) {
        return std::nullopt;  // if no rule fits, the default one reports the fault
    }
}

}  // namespace

void Record::add_move(Cell cell, int line) {
    nodes.push_back({.depth = static_cast<int>(nodes.size()), .move = cell, .line = line});
}

Game replay(const Record& record, const RecordOptions& options) {
    std::vector<Variant> candidates = record.stated_variants;
    if (options.variant) {
        candidates = {*options.variant};
    } else if (candidates.empty()) {
        candidates = {Variant::caro,  Variant::freestyle, Variant::standard,
                      Variant::caro5, Variant::caro6,     Variant::renju};
    }
    const bool edge_blocks = options.edge_blocks || (record.edge_blocks && !options.variant);
    if (candidates.size() > 1) {
        for (const Variant variant : candidates) {
            if (std::optional<Game> game = replay_if_won_at_the_end(record, {variant, edge_blocks})) {
                return *std::move(game);
            }
        }
    }
    return replay_under(record, {candidates.front(), edge_blocks});
}

Game read_game(std::string_view text, const RecordOptions& options) {
    const Size size = options.size.value_or(Size{});
    if (looks_like_sgf(text)) {
        return replay(read_sgf(text, size), options);
    }
    return replay(looks_like_psq(text) ? read_psq(text) : read_move_text(text, size), options);
}

}  // namespace caro
