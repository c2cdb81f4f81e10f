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
    std::optional<Side> resigned;

    void add_move(Cell cell, int line = 0);
};

// What the user said of a file's game, which outranks the file.
struct RecordOptions {
    std::optional<Variant> variant;
    std::optional<Size> size;  // for files that state none
    bool edge_blocks = false;
};

// Plays a record out and leaves the cursor at the end of its main line. The rule is the first of: the
// options'; the file's; one under which the last move, and no earlier one, wins; caro.
// Throws InputError, naming the line and the move, if the record is not a legal game.
Game replay(const Record& record, const RecordOptions& options = {});

// Reads SGF, Piskvork's .psq or a list of moves, whichever `text` is.
Game read_game(std::string_view text, const RecordOptions& options = {});

}  // namespace caro
