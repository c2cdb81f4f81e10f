#include "ai/arena/rating.hpp"

#include <algorithm>
#include <cmath>

namespace caro::arena {
namespace {

struct Sample {
    double games = 0;
    double mean = 0.5;
    double variance_of_mean = 1;
};

Sample sample_of(std::span<const PairScore> pairs) {
    Sample sample;
    double points = 0;
    for (const PairScore& pair : pairs) {
        sample.games += pair.games;
        points += pair.points;
    }
    if (sample.games > 0) {
        sample.mean = points / sample.games;
        // One imagined pair that is a point off keeps a few equal results from looking certain.
        double squares = 1;
        for (const PairScore& pair : pairs) {
            squares += std::pow(pair.points - pair.games * sample.mean, 2);
        }
        sample.variance_of_mean = squares / (sample.games * sample.games);
    }
    return sample;
}

double elo_of(double score) {
    return 400 * std::log10(score / (1 - score));
}

double score_of(double elo) {
    return 1 / (1 + std::pow(10, -elo / 400));
}

}  // namespace

// Wilson's interval, over as many independent games as would give the variance seen.
Rating rate(std::span<const PairScore> pairs) {
    constexpr double z = 1.96;
    const Sample sample = sample_of(pairs);
    if (sample.games == 0) {
        return {};
    }
    const double score = std::clamp(sample.mean, 0.5 / sample.games, 1 - 0.5 / sample.games);
    const double pull = z * z * sample.variance_of_mean / (score * (1 - score));
    const double middle = (score + pull / 2) / (1 + pull);
    const double reach = std::sqrt(pull * score * (1 - score) + pull * pull / 4) / (1 + pull);
    return {sample.mean, elo_of(score), elo_of(middle - reach), elo_of(middle + reach)};
}

// The mean of many pairs is close to normal, which gives the ratio in closed form.
double SequentialTest::evidence(std::span<const PairScore> pairs) const {
    constexpr std::size_t fewest_pairs = 16;
    const Sample sample = sample_of(pairs);
    const double low = score_of(elo0);
    const double high = score_of(elo1);
    return pairs.size() < fewest_pairs
               ? 0
               : (high - low) * (2 * sample.mean - low - high) / (2 * sample.variance_of_mean);
}

}  // namespace caro::arena
