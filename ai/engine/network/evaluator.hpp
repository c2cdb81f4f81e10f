#pragma once

#include "ai/engine/network/kernel.hpp"
#include "ai/engine/position.hpp"
#include "common/large_array.hpp"

namespace caro::engine {

// A network made ready for one rule: each line's pattern and shape are added up beforehand. Threads share it.
class BakedNetwork {
public:
    BakedNetwork(std::shared_ptr<const Network> network, Rules rules);

    const Network& network() const { return *network_; }
    Codebook codebook(Side side) const { return books_[side].empty() ? books_[Side::x] : books_[side]; }

private:
    std::shared_ptr<const Network> network_;
    PerSide<std::vector<std::array<CellInput, line_kinds>>> books_;  // O shares X's where their rules agree
};

// Baked on first use and kept for good.
const BakedNetwork& shipped_network_for(Rules rules);

// One thread's use of a network. Only the empty cells near a stone take part.
class Evaluator {
public:
    // Move logits are in these units.
    static constexpr int logit_unit = activation_unit;

    explicit Evaluator(const BakedNetwork& baked, const Kernel& kernel = kernels().front());

    Score evaluate(const Position& position);
    double draw_chance(const Position& position);

    // How likely each move is to be the best, by square. Valid until the next call.
    std::span<const std::int16_t> policy(const Position& position);

private:
    struct Memory {
        PerSide<FirstLayer> first_layers;
        Activations activations;
    };

    const Judgement& judge(const Position& position);

    const BakedNetwork& baked_;
    Kernel kernel_;
    // Each search makes one, and glibc's aligned `new` would leave a hole in the heap that no later one fits.
    LargeArray<Memory> memory_{1};
    std::optional<std::uint64_t> judged_key_;
    Judgement judgement_{};
    std::array<std::int16_t, square_count> logits_{};
};

}  // namespace caro::engine
