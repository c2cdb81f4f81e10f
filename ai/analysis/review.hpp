#pragma once

#include "ai/engine/engine.hpp"

namespace caro {

enum class Grade : std::uint8_t { best, good, inaccuracy, mistake, blunder, missed_win };

inline constexpr Names<Grade, 6> grade_names{
    {"best", "good", "inaccuracy", "mistake", "blunder", "missed win"}};

constexpr bool is_bad(Grade grade) {
    return grade >= Grade::inaccuracy;
}

// Both variations start from the position before the move, and are scored for the side that made it.
struct ReviewedMove {
    Side side;
    Variation played;  // the move, and the best answer to it
    Variation best;
    Grade grade;
    bool forbidden = false;

    Cell move() const { return played.moves.front(); }
};

// Grades moves with one engine, which remembers what it has found.
class Reviewer {
public:
    static constexpr std::uint64_t usual_nodes = 20'000;

    explicit Reviewer(std::uint64_t nodes_per_move = usual_nodes) : nodes_{nodes_per_move} {}

    // The moves that lead to the cursor. It works backwards, so that a win found late in the game is known
    // earlier on; when stopped, it returns the last moves only. `progress` is given the share done.
    std::vector<ReviewedMove> review(Game game, const std::stop_token& stop,
                                     const std::function<void(double)>& progress);

    // Another try at a position that has been reviewed.
    ReviewedMove grade_instead(Game game, Cell move, const Variation& best, const std::stop_token& stop);

private:
    Variation look(const Game& game, int effort, const std::stop_token& stop);

    std::uint64_t nodes_;
    engine::Engine engine_{{.table_bytes = 4 << 20}};
};

}  // namespace caro
