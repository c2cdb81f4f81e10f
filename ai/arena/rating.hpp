#pragma once

#include <span>

namespace caro::arena {

// The games played from one opening. They are not independent, so the statistics count them together.
struct PairScore {
    int games = 0;
    double points = 0;
};

// A difference in Elo, with its 95% interval.
struct Rating {
    double score = 0.5;  // the share of the points
    double elo = 0;
    double low = 0;
    double high = 0;

    double error() const { return (high - low) / 2; }
};

// A clean sweep has no finite estimate; it is rated as if half a point had been dropped.
Rating rate(std::span<const PairScore> pairs);

// Wald's sequential test of "the gain is elo0" against "the gain is elo1", wrong 5% of the time either way.
struct SequentialTest {
    static constexpr double bound = 2.944;  // ln(0.95 / 0.05)

    double elo0 = 0;
    double elo1 = 10;

    // The log-likelihood ratio: elo1 is accepted above the bound, and elo0 below its negative.
    double evidence(std::span<const PairScore> pairs) const;
};

}  // namespace caro::arena
