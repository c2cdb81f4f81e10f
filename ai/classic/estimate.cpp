#include "ai/classic/estimate.hpp"

namespace caro::classic {

double extrapolate_seconds(std::span<const Measurement> shallower, int depth) {
    const Measurement& last = shallower.back();
    if (depth <= last.depth) {
        return shallower[std::max(0, depth - shallower.front().depth)].seconds;
    }
    // Alpha-beta's growth alternates between odd and even depths, so it is measured over two plies.
    const Measurement& earlier = shallower[shallower.size() - std::min<std::size_t>(3, shallower.size())];
    const double ratio = static_cast<double>(last.counts.nodes) / static_cast<double>(earlier.counts.nodes);
    const double growth = earlier.depth == last.depth ? last.branching_factor()
                                                      : std::pow(ratio, 1.0 / (last.depth - earlier.depth));
    return last.seconds * std::pow(growth, depth - last.depth);
}

std::vector<Measurement> sample_depths(AnyGame game, Algorithm algorithm, int deepest,
                                       const std::stop_token& stop) {
    constexpr std::uint64_t most_nodes = 1'500'000;
    std::vector<Measurement> samples;
    for (int depth = 1; depth <= deepest; ++depth) {
        const Measurement sample = measure(game, algorithm, depth, {.stop = stop, .nodes = most_nodes});
        if (!sample.choice) {
            break;
        }
        samples.push_back(sample);
    }
    return samples;
}

}  // namespace caro::classic
