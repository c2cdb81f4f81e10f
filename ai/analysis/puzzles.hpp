#pragma once

#include <span>

#include "board/game.hpp"

// "Win in N": the side to move wins by threats in that many moves, and in no fewer.
namespace caro {

enum class Difficulty : std::uint8_t { easy, medium, hard };

inline constexpr Names<Difficulty, 3> difficulty_names{{"easy", "medium", "hard"}};

struct WinPuzzle {
    static constexpr int shortest = 2;
    static constexpr int longest = 6;

    Game game() const;

    // The same for a position and its turned or mirrored images, whatever the order of the moves.
    std::uint64_t id() const;

    Rules rules;
    Size size;
    std::vector<Cell> moves;  // that lead to it
    int moves_to_win;
    Difficulty difficulty;
};

// A position of a won game from which its winner had a shortest win of exactly `moves_to_win`.
std::optional<WinPuzzle> find_puzzle(Game game, int moves_to_win);

// One line: "caro 15x15 4 medium h8i9j10".
std::string to_line(const WinPuzzle& puzzle);
WinPuzzle parse_puzzle(std::string_view line);

// Within each rule, the easiest first.
std::span<const WinPuzzle> shipped_puzzles();

}  // namespace caro
