#include "board/game.hpp"

#include <algorithm>

#include "board/notation.hpp"

namespace caro {

Game::Game(Rules rules, const Board& start, Side first)
    : rules_{rules}, start_{start}, first_{first}, board_{start}, to_move_{first} {
    rules_.edge_blocks = rules.edge_blocks && rules.has_blocking();
    nodes_[root].result = judge(board_.long_runs(rules_));
}

std::vector<Cell> Game::moves() const {
    std::vector<Cell> moves;
    for (NodeId id = cursor_; id != root; id = nodes_[id].parent) {
        moves.push_back(nodes_[id].move);
    }
    std::ranges::reverse(moves);
    return moves;
}

std::vector<Cell> Game::moves_ahead() const {
    std::vector<Cell> moves;
    for (NodeId id = cursor_; !nodes_[id].children.empty();) {
        id = nodes_[id].children.front();
        moves.push_back(nodes_[id].move);
    }
    return moves;
}

std::optional<Cell> Game::last_move() const {
    return can_undo() ? std::optional{nodes_[cursor_].move} : std::nullopt;
}

renju::Foul Game::foul_at(Cell cell) const {
    if (!rules_.has_forbidden_moves(to_move_) || !board_.is_empty(cell)) {
        return renju::Foul::none;
    }
    Board scratch = board_;
    return renju::foul_at(scratch, cell);
}

bool Game::is_legal(Cell cell) const {
    return !over() && board_.is_empty(cell) && foul_at(cell) == renju::Foul::none;
}

std::vector<Cell> Game::forbidden_cells() const {
    std::vector<Cell> cells = board_.cells();
    std::erase_if(cells, [this](Cell cell) { return over() || foul_at(cell) == renju::Foul::none; });
    return cells;
}

void Game::require_ongoing() const {
    if (!over()) {
        return;
    }
    if (const std::optional<Side> winner = result()->winner) {
        throw InputError("the game is already finished: {} has won", letter(*winner));
    }
    throw InputError("the game is already finished: it is a draw");
}

void Game::play(Cell cell) {
    require_ongoing();
    board_.require_empty(cell);
    for (const NodeId child : nodes_[cursor_].children) {
        if (nodes_[child].move == cell) {
            enter(child);
            return;
        }
    }
    const bool forbidden = foul_at(cell) != renju::Foul::none;
    const auto child = static_cast<NodeId>(nodes_.size());
    nodes_[cursor_].children.push_back(child);
    nodes_.push_back({.parent = cursor_, .move = cell});
    enter(child);
    nodes_[child].result = forbidden ? Result{Ending::forbidden_move, to_move_, {}}
                                     : judge(board_.long_runs_through(cell, rules_));
}

void Game::declare(Ending ending, std::optional<Side> winner) {
    require_ongoing();
    nodes_[cursor_].children.clear();
    nodes_[cursor_].result = Result{ending, winner, {}};
}

void Game::withdraw_declaration() {
    if (ended_by_declaration()) {
        nodes_[cursor_].result.reset();
    }
}

void Game::undo() {
    if (can_undo()) {
        board_.remove(nodes_[cursor_].move);
        to_move_ = opponent(to_move_);
        cursor_ = nodes_[cursor_].parent;
    }
}

void Game::redo() {
    if (can_redo()) {
        enter(nodes_[cursor_].children.front());
    }
}

void Game::go_to_ply(int target) {
    while (ply() > target && can_undo()) {
        undo();
    }
    while (ply() < target && can_redo()) {
        redo();
    }
}

void Game::go_to(NodeId id) {
    std::vector<NodeId> path;
    for (; id != root; id = nodes_[id].parent) {
        path.push_back(id);
    }
    go_to_ply(0);
    for (; !path.empty(); path.pop_back()) {
        enter(path.back());
    }
}

void Game::go_to_end_of_main_line() {
    go_to_ply(0);
    go_to_ply(Size::most_cells);
}

void Game::remove_last_move() {
    const NodeId removed = cursor_;
    undo();
    std::erase(nodes_[cursor_].children, removed);
}

Game Game::line_to_cursor() const {
    Game line{rules_, start_, first_};
    line.player_names = player_names;
    line.details = details;
    line.nodes_.resize(ply() + 1);
    NodeId id = cursor_;
    for (int place = ply(); place >= 0; --place, id = nodes_[id].parent) {
        line.nodes_[place] = nodes_[id];
        line.nodes_[place].parent = std::max(place - 1, 0);
        line.nodes_[place].children.assign(place < ply() ? 1 : 0, place + 1);
    }
    line.go_to_ply(ply());
    return line;
}

Game Game::transformed(Symmetry symmetry) const {
    const auto move_cell = [&](Cell& cell) { cell = symmetry.apply(cell, size()); };
    Game image = *this;
    image.start_ = symmetry.apply(start_);
    image.board_ = symmetry.apply(board_);
    for (Node& node : image.nodes_) {
        move_cell(node.move);
        if (node.result) {
            std::ranges::for_each(node.result->line, move_cell);
        }
    }
    return image;
}

void Game::promote_current_line() {
    for (NodeId id = cursor_; id != root; id = nodes_[id].parent) {
        std::vector<NodeId>& siblings = nodes_[nodes_[id].parent].children;
        const auto place = std::ranges::find(siblings, id);
        std::rotate(siblings.begin(), place, place + 1);
    }
}

void Game::add_comment(std::string_view text) {
    std::string& comment = nodes_[cursor_].comment;
    if (!comment.empty() && !text.empty()) {
        comment += '\n';
    }
    comment += text;
}

void Game::enter(NodeId child) {
    board_.place(nodes_[child].move, to_move_);
    to_move_ = opponent(to_move_);
    cursor_ = child;
}

std::optional<Result> Game::judge(const std::vector<LongRun>& runs) const {
    std::optional<Result> result;
    for (const LongRun& run : runs) {
        if (run.verdict != Verdict::wins) {
            continue;
        }
        if (!result) {
            result = Result{Ending::five_in_a_row, run.side, run.cells};
        } else if (result->winner != run.side) {
            throw InputError("both sides have a winning line");
        }
    }
    if (result) {
        return result;
    }
    // Stones given with no order can hold an overline, which X can only have made by a forbidden move.
    const auto is_foul = [this](const LongRun& run) { return rules_.has_forbidden_moves(run.side); };
    if (std::ranges::any_of(runs, is_foul)) {
        return Result{Ending::forbidden_move, Side::o, {}};
    }
    // In renju the last empty cells may all be forbidden, and there is no passing.
    const auto is_playable = [this](Cell cell) {
        return !board_.at(cell) && foul_at(cell) == renju::Foul::none;
    };
    for (int index = 0; index < size().cells(); ++index) {
        if (is_playable({index % size().width, index / size().width})) {
            return std::nullopt;
        }
    }
    return Result{Ending::no_moves_left, std::nullopt, {}};
}

}  // namespace caro
