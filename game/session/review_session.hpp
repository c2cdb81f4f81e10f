#pragma once

#include "ai/analysis/review.hpp"
#include "game/session/board_marks.hpp"
#include "game/session/job.hpp"

namespace caro {

// A game with its moves graded, and a second try at the bad ones.
class ReviewSession {
public:
    // Of the mistakes, the one on the board.
    struct Retry {
        std::vector<int> plies;  // before each
        std::size_t current = 0;
        std::optional<ReviewedMove> attempt;
        bool revealed = false;
        int found = 0;

        bool solved() const { return attempt && !is_bad(attempt->grade); }
    };

    explicit ReviewSession(Desk& desk) : desk_{desk}, job_{desk.mailbox} {}

    // The line through the game's cursor. "My" mistakes are those of `own_side`, or else both sides'.
    void start(const Game& game, std::optional<Side> own_side);
    void cancel();
    void restart();

    void go_to(int ply);

    void start_retry();
    void attempt(Cell cell);
    void reveal();
    void next_retry();
    void end_retry();

    const Game& game() const { return game_; }
    const BoardMarks& marks() const { return marks_; }
    bool working() const { return job_.running(); }
    double progress() const { return progress_; }

    // Empty until the review has finished.
    const std::vector<ReviewedMove>& moves() const { return moves_; }
    std::vector<int> plies_before_mistakes() const;
    const std::optional<Retry>& retry() const { return retry_; }

    // The game with each bad move's reason as a comment, and the better move as a variation.
    Game annotated() const;

private:
    void show(int ply);

    Desk& desk_;
    Game game_;
    BoardMarks marks_;
    std::optional<Side> own_side_;
    std::shared_ptr<Reviewer> reviewer_;
    std::vector<ReviewedMove> moves_;
    double progress_ = 0;
    std::optional<Retry> retry_;
    Job job_;
};

}  // namespace caro
