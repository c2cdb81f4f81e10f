#pragma once

#include "ai/arena/outside_engine.hpp"

namespace caro::arena {

struct TimeSpent {
    int moves = 0;
    double seconds = 0;
    double longest = 0;

    void add(const TimeSpent& more) {
        moves += more.moves;
        seconds += more.seconds;
        longest = std::max(longest, more.longest);
    }
};

// A finished game of a match. A pair is the two games from one opening; its number is its seed.
struct MatchGame {
    std::string conditions;  // games may be counted together only if these are the same
    std::uint64_t pair = 0;
    Side side_of_a = Side::x;
    Game game;
    std::optional<Fault> fault;  // of the loser
    PerSide<TimeSpent> time{};
    PerSide<bool> broke_promise{};  // announced a win, and did not win
};

// The rest goes into the game's details: EV, RO, and the private CF, CT and CU.
Game to_record(const MatchGame& played);

// Throws InputError for any other game.
MatchGame from_record(Game game);

}  // namespace caro::arena
