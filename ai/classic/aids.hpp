#pragma once

#include <algorithm>
#include <limits>
#include <vector>

#include "ai/classic/search.hpp"

// What the upper rungs of the ladder add to alpha-beta. Neither changes the value that it returns.
namespace caro::classic {

// Tries the most promising moves first, so that cut-offs come early.
struct Ordering : NoAids {
    void order(TwoPlayerGame auto& game, Level level, MoveList& moves, Move first = no_move) {
        // The rank's low bits hold the move's place in the list: ties keep the game's order.
        constexpr std::int64_t places = 1024;
        constexpr std::int64_t top_promise = std::numeric_limits<std::int64_t>::max() / places - 1;
        FixedVector<std::int64_t, Size::most_cells> ranks;
        for (const Move move : moves) {
            const std::int64_t promise = move == first ? top_promise : game.promise(move, level.depth > 1);
            ranks.push_back(-promise * places + std::ssize(ranks));
        }
        std::ranges::sort(ranks);
        const MoveList listed = moves;
        std::ranges::transform(ranks, moves.begin(),
                               [&](std::int64_t rank) { return listed[rank & (places - 1)]; });
    }
};

// Also keeps a transposition table: a position reached again by another order of moves is not searched
// again, and the best move of the last, shallower iteration is tried first.
class Caching {
public:
    void order(TwoPlayerGame auto& game, Level level, MoveList& moves) {
        const Entry& entry = slot(game.key());
        Ordering{}.order(game, level, moves, entry.key == game.key() ? entry.best.move : no_move);
    }

    // Only a value of exactly this depth will do: a deeper one might be better, but would not be minimax's.
    std::optional<Choice> recall(TwoPlayerGame auto& game, Level level, Window window) {
        const Entry& entry = slot(game.key());
        if (entry.key != game.key() || entry.depth != level.depth) {
            return std::nullopt;
        }
        const bool decides = entry.bound == Bound::exact ||
                             (entry.bound == Bound::at_least && entry.best.score >= window.beta) ||
                             (entry.bound == Bound::at_most && entry.best.score <= window.alpha);
        return decides ? std::optional{entry.best} : std::nullopt;
    }

    void remember(TwoPlayerGame auto& game, Level level, Window window, Choice best) {
        Bound bound = Bound::exact;
        if (best.score >= window.beta) {
            bound = Bound::at_least;
        } else if (best.score <= window.alpha) {
            bound = Bound::at_most;
        }
        if (++stores_ > table_.size() / 4 && table_.size() < most_entries) {
            grow();
        }
        slot(game.key()) = {game.key(), best, static_cast<std::int16_t>(level.depth), bound};
    }

private:
    static constexpr std::size_t most_entries = 1 << 21;

    enum class Bound : std::uint8_t { exact, at_least, at_most };

    struct Entry {
        std::uint64_t key = 0;
        Choice best{0};
        std::int16_t depth = 0;
        Bound bound = Bound::exact;
    };

    Entry& slot(std::uint64_t key) { return table_[key & (table_.size() - 1)]; }

    // It starts small, since clearing a large table would take longer than a shallow search. Each entry is
    // copied to both the slots that it may now belong in; the key tells which is right.
    void grow() {
        const std::size_t half = table_.size();
        table_.resize(2 * half);
        std::copy_n(table_.begin(), half, table_.begin() + static_cast<std::ptrdiff_t>(half));
    }

    std::vector<Entry> table_{256};
    std::size_t stores_ = 0;
};

}  // namespace caro::classic
