#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <functional>
#include <vector>

#include "puzzle/search/observer.hpp"

// Two ways to keep OPEN, which give the same order. pop() hands back the `order` of the least Rank that
// `is_live`: an improved node is pushed again rather than moved, and its old entry is passed over.
namespace caro::puzzle {

class HeapOpen {
public:
    void clear() { heap_.clear(); }

    void push(Rank rank) {
        heap_.push_back(rank);
        std::ranges::push_heap(heap_, std::greater{});
    }

    std::uint32_t pop(const auto& is_live) {
        while (true) {
            std::ranges::pop_heap(heap_, std::greater{});
            const std::uint32_t order = heap_.back().order;
            heap_.pop_back();
            if (is_live(order)) {
                return order;
            }
        }
    }

private:
    std::vector<Rank> heap_;
};

// For keys that never fall below the last one popped, nor pass it by more than `LargestStep`. They go
// unsorted into a ring of narrow buckets, and a bucket is sorted only when its turn comes.
template <Cost LargestStep>
class BucketOpen {
public:
    static constexpr int field_bits = 28;  // of a tie and of an order

    void clear() {
        std::ranges::for_each(buckets_, &Bucket::clear);
        now_.clear();
        filled_ = {};
        current_ = none;
    }

    void push(Rank rank) {
        const auto key = static_cast<std::uint64_t>(rank.key);
        const std::uint64_t packed =
            key << (64 - width_bits) | static_cast<std::uint64_t>(rank.tie) << field_bits | rank.order;
        const std::size_t index = (key >> width_bits) % ring;
        if (index != current_) {
            buckets_[index].push_back(packed);
            filled_[index / 64] |= std::uint64_t{1} << index % 64;
            return;
        }
        now_.push_back(packed);  // it is nearly always the new least, and stays at the back
        for (std::uint64_t* place = &now_.back(); place != now_.data() && place[-1] < packed; --place) {
            std::swap(place[-1], place[0]);
        }
    }

    std::uint32_t pop(const auto& is_live) {
        while (true) {
            while (now_.empty()) {
                advance(is_live);
            }
            const std::uint32_t order = now_.back() & order_mask;
            now_.pop_back();
            if (is_live(order)) {
                return order;
            }
        }
    }

private:
    using Bucket = std::vector<std::uint64_t>;

    static constexpr int width_bits = 64 - 2 * field_bits;
    static constexpr std::size_t ring =
        std::max<std::size_t>(64, std::bit_ceil<std::size_t>((LargestStep >> width_bits) + 2));
    static constexpr std::size_t none = ring;
    static constexpr std::size_t small_bucket = 32;
    static constexpr std::uint32_t order_mask = (1U << field_bits) - 1;

    [[gnu::noinline]] void advance(const auto& is_live) {
        std::size_t index = current_ % ring;
        while (filled_[index / 64] >> index % 64 == 0) {
            index = (index / 64 + 1) * 64 % ring;
        }
        current_ = index + std::countr_zero(filled_[index / 64] >> index % 64);
        filled_[current_ / 64] &= ~(std::uint64_t{1} << current_ % 64);
        now_.swap(buckets_[current_]);
        if (now_.size() == 1) {  // as it is all along a corridor
            return;
        }
        std::size_t live = 0;
        for (const std::uint64_t packed : now_) {  // with no branch to mispredict
            now_[live] = packed;
            live += is_live(packed & order_mask) ? 1 : 0;
        }
        now_.resize(live);
        sort_descending(now_);
    }

    // Most buckets are small. Counting the larger entries finds each one's place with no branch.
    static void sort_descending(Bucket& bucket) {
        if (bucket.size() > small_bucket) {
            std::ranges::sort(bucket, std::greater{});
        } else {
            std::array<std::uint64_t, small_bucket> sorted;
            for (const std::uint64_t entry : bucket) {
                sorted[std::ranges::count_if(bucket,
                                             [entry](std::uint64_t other) { return other > entry; })] = entry;
            }
            std::copy_n(sorted.begin(), bucket.size(), bucket.begin());
        }
    }

    Bucket now_;  // the current bucket, sorted with the least last
    std::array<Bucket, ring> buckets_;
    std::array<std::uint64_t, ring / 64> filled_{};
    std::size_t current_ = none;
};

template <class P>
struct OpenForConsistentH {
    using Type = HeapOpen;
};

template <BoundedSteps P>
struct OpenForConsistentH<P> {
    using Type = BucketOpen<P::largest_f_step>;
};

}  // namespace caro::puzzle
