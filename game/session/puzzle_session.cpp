#include "game/session/puzzle_session.hpp"

#include "ai/analysis/defence.hpp"
#include "ai/solver/solver.hpp"

namespace caro {

PuzzleSession::PuzzleSession(Desk& desk, std::span<const WinPuzzle> puzzles,
                             std::chrono::milliseconds shortest_thought)
    : desk_{desk}, all_{puzzles}, shortest_thought_{shortest_thought}, job_{desk.mailbox} {
    choose_rule(all_.front().rules.variant);
}

void PuzzleSession::choose_rule(Variant variant) {
    const auto matches = [variant](const WinPuzzle& puzzle) { return puzzle.rules.variant == variant; };
    const auto first = std::ranges::find_if(all_, matches);
    if (first == all_.end()) {
        return;
    }
    listed_ = {first, std::find_if_not(first, all_.end(), matches)};
    ids_.resize(listed_.size());
    std::ranges::transform(listed_, ids_.begin(), &WinPuzzle::id);
    number_ = static_cast<int>(listed_.size()) - 1;
    next();
}

void PuzzleSession::choose(int number) {
    job_.cancel();
    number_ = std::clamp(number, 0, static_cast<int>(listed_.size()) - 1);
    game_ = puzzle().game();
    state_ = State::to_move;
    moves_left_ = puzzle().moves_to_win;
    hint_.reset();
    helped_ = false;
}

void PuzzleSession::next() {
    const auto count = static_cast<int>(listed_.size());
    int step = 1;
    while (step <= count && mark_of((number_ + step) % count) == PuzzleMark::solved) {
        ++step;
    }
    choose((number_ + step) % count);
}

void PuzzleSession::play(Cell cell) {
    if (state_ != State::to_move || !may_play(desk_, game_, cell)) {
        return;
    }
    job_.cancel();
    hint_.reset();
    ply_before_move_ = game_.ply();
    game_.play(cell);
    state_ = State::checking;
    if (game_.over()) {
        state_ = game_.result()->winner ? State::solved : State::refuted;
        note(state_ == State::solved && !helped_ ? PuzzleMark::solved : PuzzleMark::tried);
    } else {
        job_.start([this, game = game_, earliest = Stopwatch::Clock::now() + shortest_thought_](
                       const std::stop_token& stop, const Job::Post& /*post*/) {
            const Defence defence = most_stubborn_defence(game, stop);
            sleep_until(earliest, stop);
            return [this, defence] {
                game_.play(defence.move);
                state_ = defence.moves_to_lose ? State::to_move : State::refuted;
                moves_left_ = defence.moves_to_lose.value_or(moves_left_);
                if (state_ == State::refuted) {
                    note(PuzzleMark::tried);
                }
                on_played();
            };
        });
    }
    on_played();
}

void PuzzleSession::try_again() {
    if (state_ == State::refuted) {
        game_.go_to_ply(ply_before_move_);
        state_ = State::to_move;
    } else {
        choose(number_);
    }
}

void PuzzleSession::ask_for_hint() {
    if (state_ != State::to_move) {
        return;
    }
    helped_ = true;
    job_.start(
        [this, game = game_, moves = moves_left_](const std::stop_token& stop, const Job::Post& /*post*/) {
            const std::vector<Cell> line =
                solver::solve(game, {.most_moves = moves, .time = std::chrono::seconds{2}}, stop).line;
            const std::optional<Win> win = line.empty() ? quick_proof(game, stop) : Win{line.front(), moves};
            return [this, win] { hint_ = win ? std::optional{win->first_move} : std::nullopt; };
        });
}

std::optional<PuzzleMark> PuzzleSession::mark_of(int number) const {
    const auto found = desk_.achievements().puzzles.find(ids_[number]);
    return found == desk_.achievements().puzzles.end() ? std::nullopt : std::optional{found->second};
}

void PuzzleSession::note(PuzzleMark mark) {
    if (mark_of(number_) < mark) {
        desk_.record(ids_[number_], mark);
    }
}

}  // namespace caro
