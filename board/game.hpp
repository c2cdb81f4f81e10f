#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "board/board.hpp"
#include "board/renju.hpp"
#include "board/symmetry.hpp"

namespace caro {

enum class Ending : std::uint8_t {
    five_in_a_row,
    no_moves_left,
    forbidden_move,
    // The board does not show the rest: they are declared.
    resignation,
    time,
    forfeit,
    agreed_draw,
};

struct Result {
    Ending ending;
    std::optional<Side> winner;  // none in a draw
    std::vector<Cell> line;      // the winning cells

    bool operator==(const Result&) const = default;
    bool declared() const { return ending >= Ending::resignation; }
};

// What else a record says of a game, under SGF's names: "DT" for the date, "EV" for the event.
using GameDetails = std::map<std::string, std::string>;

// A starting position and the tree of moves played from it, with a cursor on one node. It is the referee:
// written to be plainly right rather than fast.
class Game {
public:
    using NodeId = int;
    static constexpr NodeId root = 0;

    struct Node {
        NodeId parent = root;
        Cell move{};
        std::vector<NodeId> children;  // the first continues the main line
        std::string comment;
        std::optional<Result> result;
    };

    explicit Game(Rules rules = {}, Size size = {}) : Game{rules, Board{size}, Side::x} {}

    // Starts from stones with no order. Throws InputError if both sides have already won.
    Game(Rules rules, const Board& start, Side first);

    Rules rules() const { return rules_; }
    const Board& board() const { return board_; }
    Size size() const { return board_.size(); }
    Side to_move() const { return to_move_; }
    const std::optional<Result>& result() const { return nodes_[cursor_].result; }
    bool over() const { return result().has_value(); }
    bool ended_by(Ending ending) const { return over() && result()->ending == ending; }
    bool ended_by_declaration() const { return over() && result()->declared(); }
    int ply() const { return board_.stones() - start_.stones(); }

    const Board& start() const { return start_; }
    Side first_to_move() const { return first_; }

    // The moves that lead to the cursor, and those that redo would replay from there.
    std::vector<Cell> moves() const;
    std::vector<Cell> moves_ahead() const;
    std::optional<Cell> last_move() const;

    // Why the side to move may not play on `cell`; none on a cell that is taken.
    renju::Foul foul_at(Cell cell) const;
    bool is_legal(Cell cell) const;
    std::vector<Cell> forbidden_cells() const;

    // Throws InputError if the game has ended.
    void require_ongoing() const;

    // Follows the move, adding it as the last variation if it is new. A forbidden move is played, and loses.
    // Throws InputError for a cell that is taken or off the board, and after the end.
    void play(Cell cell);

    // Ends the game here by something other than a move. Throws InputError after the end.
    void declare(Ending ending, std::optional<Side> winner);
    void withdraw_declaration();

    bool can_undo() const { return cursor_ != root; }
    bool can_redo() const { return !nodes_[cursor_].children.empty(); }
    void undo();
    void redo();

    // Undoes or redoes until `target` moves have been played, or no more can be.
    void go_to_ply(int target);

    void go_to(NodeId id);
    void go_to_end_of_main_line();

    // Makes the moves that lead to the cursor the main line.
    void promote_current_line();

    // Takes back the last move for good, with all that follows it.
    void remove_last_move();

    // The same game with only the moves that lead to the cursor.
    Game line_to_cursor() const;

    // The same game, variations and all, turned or mirrored.
    Game transformed(Symmetry symmetry) const;

    NodeId cursor() const { return cursor_; }
    const Node& node(NodeId id) const { return nodes_[id]; }
    void add_comment(std::string_view text);
    void set_comment(std::string text) { nodes_[cursor_].comment = std::move(text); }

    PerSide<std::string> player_names{};
    GameDetails details;

private:
    void enter(NodeId child);
    std::optional<Result> judge(const std::vector<LongRun>& runs) const;

    Rules rules_;
    Board start_;
    Side first_;
    Board board_;
    Side to_move_;
    std::vector<Node> nodes_{1};
    NodeId cursor_ = root;
};

}  // namespace caro
