#include "ai/engine/transposition_table.hpp"

#include <algorithm>
#include <atomic>
#include <bit>
#include <limits>

namespace caro::engine {
namespace {

struct Packed {
    std::uint64_t check : 24;
    std::uint64_t biased_score : 16;
    std::uint64_t move : 10;
    std::uint64_t depth : 8;
    std::uint64_t bound : 2;
    std::uint64_t generation : 4;
};

constexpr Score score_bias = 1 << 15;

std::uint64_t check_of(std::uint64_t key) {
    return key & 0xff'ffff;
}

Packed load(std::uint64_t& word) {
    return std::bit_cast<Packed>(std::atomic_ref{word}.load(std::memory_order_relaxed));
}

// Moves a proved score's origin `plies` further down the tree.
Score rebased(Score score, int plies) {
    if (is_proved(score)) {
        return score > 0 ? score + plies : score - plies;
    }
    return score;
}

}  // namespace

TableEntry TranspositionTable::probe(std::uint64_t key, int ply) const {
    for (std::uint64_t& word : bucket(key)) {
        if (const Packed packed = load(word); packed.check == check_of(key) && packed.bound != 0) {
            return {rebased(static_cast<Score>(packed.biased_score) - score_bias, -ply),
                    static_cast<Depth>(packed.depth), static_cast<Square>(packed.move),
                    static_cast<Bound>(packed.bound)};
        }
    }
    return {};
}

void TranspositionTable::store(std::uint64_t key, int ply, TableEntry entry) {
    std::uint64_t* victim = nullptr;
    int least_worth = std::numeric_limits<int>::max();
    for (std::uint64_t& word : bucket(key)) {
        const Packed old = load(word);
        const int age = static_cast<int>((generation_ - old.generation) % generations);
        if (old.check == check_of(key) && old.bound != 0) {
            const bool much_shallower = entry.depth + 3 * one_ply < static_cast<Depth>(old.depth);
            if (much_shallower && age == 0 && entry.bound != Bound::exact && !is_proved(entry.score)) {
                return;
            }
            if (entry.move == no_square) {
                entry.move = static_cast<Square>(old.move);
            }
            victim = &word;
            break;
        }
        if (const int worth = static_cast<Depth>(old.depth) - 4 * one_ply * age; worth < least_worth) {
            least_worth = worth;
            victim = &word;
        }
    }
    const Packed packed{key & 0xff'ffff,
                        static_cast<std::uint16_t>(rebased(entry.score, ply) + score_bias),
                        static_cast<unsigned>(entry.move) & 1023,
                        static_cast<std::uint8_t>(std::clamp(entry.depth, 0, deepest)),
                        static_cast<unsigned>(entry.bound) & 3,
                        generation_ % generations};
    std::atomic_ref{*victim}.store(std::bit_cast<std::uint64_t>(packed), std::memory_order_relaxed);
}

}  // namespace caro::engine
