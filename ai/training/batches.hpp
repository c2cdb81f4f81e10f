#pragma once

#include <functional>

#include "ai/training/lessons.hpp"

// Feeds the trainer, which knows nothing of the rules: all it gets is which rows to add up.
namespace caro::training {

// The arrays that ai/training/batches.py reads, in its order: their total length, then each one's length and
// its 32-bit numbers.
std::vector<std::int32_t> encode_batch(std::span<const Lesson> lessons);

// Hands out the games' lessons `size` at a time, mixed by `seed`; with no seed, in order.
void for_each_batch(std::span<const ScoredGame*> games, std::size_t size, std::optional<std::uint64_t> seed,
                    const std::function<void(std::span<const Lesson>)>& take);

}  // namespace caro::training
