#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "board/game.hpp"

namespace caro {

// What a file says of a game, before any rule is applied. Every reader produces one.
struct Record {
    // Nodes are listed parents first, each variation whole before the next.
    struct Node {
        int depth = 0;  // moves before this node
        std::optional<Cell> move;
        std::optional<Side> side;
        std::string comment;
        int line = 0;  // in the file; 0 when there is none
    };

    Board start;
    std::optional<Side> first_to_move;
    std::vector<Node> nodes;
    std::vector<Variant> stated_variants;  // more than one where the file is vague
    bool edge_blocks = false;
    PerSide<std::string> player_names{};
    GameDetails details;
    std::optional<Result> declared;
    bool from_tournament = false;     // where a last move on a taken cell is how a game was forfeited
    std::optional<InputError> fault;  // why the reader stopped short of the end

    void add_move(Cell cell, int line = 0);
    void state_rules(Rules rules);
};

// What the user said of a file's game, which outranks the file.
struct RecordOptions {
    std::optional<Variant> variant;
    std::optional<Size> size;  // for files that state none
    bool edge_blocks = false;

    // An empty board, where no file has a say.
    Game new_game() const {
        return Game{{variant.value_or(Variant::caro), edge_blocks}, size.value_or(Size{})};
    }
};

// Where a game's rule came from, in the order in which they are tried. `last_move` is a rule under which the
// last move, and no earlier one, wins.
enum class RuleSource : std::uint8_t { user, file, last_move, assumed };

// A record played out as far as it is legal. The cursor is at the end of the main line.
struct Replay {
    Game game;
    RuleSource rule_source = RuleSource::assumed;
    Message forfeit;                  // how a tournament game ended, if by a move that could not be played
    std::optional<InputError> fault;  // names the line, the move and the cause

    // Throws the fault, if there is one.
    const Game& whole() const;
};

Replay replay(const Record& record, const RecordOptions& options = {});

// Reads SGF, Piskvork's .psq or a list of moves, whichever `text` is. `size` serves where it states none.
// Throws InputError if it holds no beginning of a game.
Record read_record(std::string_view text, Size size = {});

// Throws InputError unless all of `text` is a legal game.
Game read_game(std::string_view text, const RecordOptions& options = {});

// For formats that hold nothing but moves: any set-up stones come first, in turn. Throws InputError if they
// cannot.
std::vector<Cell> main_line_from_an_empty_board(Game game);

}  // namespace caro
