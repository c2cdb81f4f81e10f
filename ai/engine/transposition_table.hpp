#pragma once

#include <array>

#include "ai/engine/score_cache.hpp"

namespace caro::engine {

enum class Bound : std::uint8_t { none, at_most, at_least, exact };

// What an earlier search learnt of a position. A proved score counts its plies from that position.
struct TableEntry {
    Score score = 0;
    Depth depth = 0;
    Square move = no_square;
    Bound bound = Bound::none;

    bool is_at_least(Score value) const { return bound >= Bound::at_least && score >= value; }
    bool is_at_most(Score value) const {
        return (bound == Bound::at_most || bound == Bound::exact) && score <= value;
    }
};

// Shared by all threads without locks: an entry is one atomic word, so it is never seen half written.
class TranspositionTable {
public:
    static constexpr Depth deepest = 255;

    explicit TranspositionTable(std::size_t bytes) : buckets_{bytes / sizeof(Bucket)}, scores_{bytes / 8} {}

    void clear() { std::ranges::fill(buckets_.span(), Bucket{}); }

    // Lets the entries of earlier searches be replaced first.
    void start_search() { generation_ = (generation_ + 1) % generations; }

    // Scores go in and come out relative to the root, which is `ply` plies up.
    TableEntry probe(std::uint64_t key, int ply) const;
    void store(std::uint64_t key, int ply, TableEntry entry);

    ScoreCache& scores() { return scores_; }

    void prefetch([[maybe_unused]] std::uint64_t key) const {
#ifdef __GNUC__
        __builtin_prefetch(&bucket(key));
        __builtin_prefetch(&scores_.slot(key));
#endif
    }

private:
    static constexpr unsigned generations = 16;

    using Bucket = std::array<std::uint64_t, 4>;

    Bucket& bucket(std::uint64_t key) const { return buckets_[(key >> 32) * buckets_.size() >> 32]; }

    LargeArray<Bucket> buckets_;
    ScoreCache scores_;
    unsigned generation_ = 0;
};

}  // namespace caro::engine
