#pragma once

#include "ai/player.hpp"

// Proofs of wins by force. In a VCF each attacking move threatens to win at once; in a VCT each would, after
// a pass, leave a VCF. The defender may answer with any legal move.
namespace caro::solver {

enum class Mode : std::uint8_t { vcf, vct };
enum class Outcome : std::uint8_t { win, none, unknown };

inline constexpr Names<Mode, 2> mode_names{{"vcf", "vct"}};
inline constexpr Names<Outcome, 3> outcome_names{{"win", "none", "unknown"}};

struct Question {
    Mode mode = Mode::vct;
    std::optional<int> most_moves;  // of the attacker, the five included
    std::optional<std::chrono::milliseconds> time;
    std::optional<std::uint64_t> nodes;
    bool shorten = true;  // having found a win, look a little for a shorter one
};

struct Answer {
    Outcome outcome = Outcome::unknown;  // `none` is a proof too
    std::vector<Cell> line;              // of a win: both sides' moves, with the most stubborn defence found
    std::uint64_t nodes = 0;
    double seconds = 0;

    int moves_to_win() const { return static_cast<int>(line.size() + 1) / 2; }
};

// Does the side to move win? A win is short, though not always the shortest. Throws InputError if the game
// has ended.
Answer solve(const Game& game, const Question& question, std::stop_token stop = {});

}  // namespace caro::solver
