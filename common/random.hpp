#pragma once

#include <cstddef>
#include <cstdint>
#include <iterator>
#include <utility>

namespace caro {

// SplitMix64's finaliser: spreads any change of the input over all 64 bits.
constexpr std::uint64_t mix_bits(std::uint64_t bits) {
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
    return bits ^ (bits >> 31);
}

// SplitMix64. The standard distributions and std::shuffle differ between libraries, and a seed must give
// the same run everywhere.
class Random {
public:
    constexpr explicit Random(std::uint64_t seed) : state_{seed} {}

    constexpr std::uint64_t next() { return mix_bits(state_ += 0x9e3779b97f4a7c15); }

    // One of 0 … bound − 1, for a bound under 2^32.
    template <class Integer>
    constexpr Integer below(Integer bound) {
        return static_cast<Integer>((next() >> 32) * static_cast<std::uint64_t>(bound) >> 32);
    }
    constexpr int between(int low, int high) { return low + below(high - low + 1); }
    constexpr bool percent(int chance) { return below(100) < chance; }

    template <class Range>
    constexpr auto pick(const Range& items) {
        return items[below(std::size(items))];
    }

    template <class Range>
    constexpr void shuffle(Range& items) {
        for (std::size_t count = std::size(items); count > 1; --count) {
            std::swap(items[count - 1], items[below(count)]);
        }
    }

private:
    std::uint64_t state_;
};

}  // namespace caro
