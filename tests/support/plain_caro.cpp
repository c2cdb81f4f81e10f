#include "tests/support/plain_caro.hpp"

namespace caro::testing {

using namespace classic;

PlainCaro::PlainCaro(const Game& game, const Settings& settings)
    : rules_{game.rules()},
      settings_{settings},
      board_{game.board()},
      cells_{board_.cells()},
      max_{game.to_move()},
      to_move_{max_} {}

MoveList PlainCaro::moves() {
    MoveList moves;
    for (const Cell cell : cells_) {
        const bool near = board_.stones() == 0 ? cell == board_.size().centre() : is_near_a_stone(cell);
        if (board_.is_empty(cell) && (settings_.radius == 0 || near) &&
            (!rules_.has_forbidden_moves(to_move_) || renju::foul_at(board_, cell) == renju::Foul::none)) {
            moves.push_back(CaroGame::move_at(cell));
        }
    }
    return moves;
}

void PlainCaro::play(Move move) {
    const Cell cell = CaroGame::cell_of(move);
    board_.place(cell, to_move_);
    outcome_ = board_.full() ? Outcome::draw : Outcome::ongoing;
    for (const Cell direction : directions) {
        if (rules_.wins(to_move_, run_through(cell, direction, to_move_))) {
            outcome_ = Outcome::last_mover_won;
        }
    }
    to_move_ = opponent(to_move_);
}

void PlainCaro::undo(Move move) {
    board_.remove(CaroGame::cell_of(move));
    to_move_ = opponent(to_move_);
    outcome_ = Outcome::ongoing;
}

Score PlainCaro::value(Side side) const {
    Score sum = 0;
    int longest = 0;
    for (const Cell cell : cells_) {
        for (const Cell direction : directions) {
            if (board_.at(cell) != side || board_.mark(cell + direction * -1, side) == Mark::own) {
                continue;  // each run is counted from its first stone
            }
            const Run run = run_through(cell, direction, side);
            longest = std::max(longest, run.length);
            if (run.length <= 4) {
                sum += settings_.weights[run.length - 1] * (static_cast<int>(run.before == Mark::empty) +
                                                            static_cast<int>(run.after == Mark::empty));
            }
        }
    }
    if (settings_.evaluation == Evaluation::runs) {
        return sum;
    }
    return longest == 0 ? 0 : settings_.weights[std::min(longest, 4) - 1];
}

Run PlainCaro::run_through(Cell cell, Cell direction, Side side) const {
    int before = -1;
    int after = 1;
    while (board_.mark(cell + direction * before, side) == Mark::own) {
        --before;
    }
    while (board_.mark(cell + direction * after, side) == Mark::own) {
        ++after;
    }
    return {after - before - 1, board_.mark(cell + direction * before, side),
            board_.mark(cell + direction * after, side)};
}

bool PlainCaro::is_near_a_stone(Cell cell) const {
    for (int dy = -settings_.radius; dy <= settings_.radius; ++dy) {
        for (int dx = -settings_.radius; dx <= settings_.radius; ++dx) {
            if (const Cell other = cell + Cell{dx, dy}; board_.size().contains(other) && board_.at(other)) {
                return true;
            }
        }
    }
    return false;
}

}  // namespace caro::testing
