#include "game/session/review_session.hpp"

#include "game/text/review_words.hpp"

namespace caro {

void ReviewSession::start(const Game& game, std::optional<Side> own_side) {
    Game whole = game;
    whole.go_to_ply(Size::most_cells);
    game_ = whole.line_to_cursor();
    own_side_ = own_side;
    restart();
}

void ReviewSession::restart() {
    job_.cancel();
    moves_.clear();
    retry_.reset();
    progress_ = 0;
    show(Size::most_cells);
    reviewer_ = std::make_shared<Reviewer>();
    job_.start([this, reviewer = reviewer_, game = game_](const std::stop_token& stop,
                                                          const Job::Post& post) {
        return [this, moves = reviewer->review(
                          game, stop, [&](double share) { post([this, share] { progress_ = share; }); })] {
            moves_ = moves;
            if (const std::vector<int> plies = plies_before_mistakes(); !plies.empty()) {
                // The costliest one is what the user came to see.
                show(1 + std::ranges::max(plies, {}, [this](int ply) {
                         return moves_[ply].best.win_chance - moves_[ply].played.win_chance;
                     }));
            }
        };
    });
}

void ReviewSession::cancel() {
    job_.cancel();
}

void ReviewSession::go_to(int ply) {
    if (retry_) {
        end_retry();
    }
    show(ply);
}

void ReviewSession::show(int ply) {
    game_.go_to_ply(ply);
    marks_ = BoardMarks{game_};
}

std::vector<int> ReviewSession::plies_before_mistakes() const {
    std::vector<int> plies;
    for (int ply = 0; ply < std::ssize(moves_); ++ply) {
        if (is_bad(moves_[ply].grade) && moves_[ply].side == own_side_.value_or(moves_[ply].side)) {
            plies.push_back(ply);
        }
    }
    return plies;
}

void ReviewSession::start_retry() {
    if (std::vector<int> plies = plies_before_mistakes(); !plies.empty()) {
        job_.cancel();
        show(plies.front());
        retry_ = {std::move(plies)};
    }
}

void ReviewSession::attempt(Cell cell) {
    if (!retry_ || retry_->solved() || retry_->revealed || !may_play(desk_, game_, cell)) {
        return;
    }
    const ReviewedMove original = moves_[game_.ply()];
    retry_->attempt.reset();
    job_.start([this, reviewer = reviewer_, game = game_, cell, original](const std::stop_token& stop,
                                                                          const Job::Post& /*post*/) {
        return [this, graded = cell == original.move()
                                   ? original
                                   : reviewer->grade_instead(game, cell, original.best, stop)] {
            retry_->attempt = graded;
            retry_->found += retry_->solved() ? 1 : 0;
        };
    });
}

void ReviewSession::reveal() {
    if (retry_ && !retry_->solved()) {
        job_.cancel();
        retry_->attempt.reset();
        retry_->revealed = true;
    }
}

void ReviewSession::next_retry() {
    if (!retry_) {
        return;
    }
    job_.cancel();
    if (retry_->current + 1 == retry_->plies.size()) {
        desk_.remark(Message("You found {} of {}.", retry_->found, retry_->plies.size()));
        end_retry();
    } else {
        retry_ = {retry_->plies, retry_->current + 1, std::nullopt, false, retry_->found};
        show(retry_->plies[retry_->current]);
    }
}

void ReviewSession::end_retry() {
    if (std::exchange(retry_, std::nullopt)) {
        job_.cancel();
    }
}

Game ReviewSession::annotated() const {
    Game game = game_;
    game.go_to_ply(0);
    for (const ReviewedMove& move : moves_) {
        const Game::NodeId before = game.cursor();
        for (const Cell cell : is_bad(move.grade) ? move.best.moves : std::vector<Cell>{}) {
            if (game.is_legal(cell)) {
                game.play(cell);
            }
        }
        game.go_to(before);
        game.redo();
        game.add_comment(is_bad(move.grade) ? tr("{}. {}", title(move.grade), reason(move)) : "");
    }
    game.go_to_ply(game_.ply());
    return game;
}

}  // namespace caro
