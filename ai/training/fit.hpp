#pragma once

#include <functional>
#include <map>
#include <span>

#include "ai/training/samples.hpp"

namespace caro::training {

// Mean cross-entropies, in nats.
struct Loss {
    double value = 0;
    double order = 0;
};

// Fits the weights of each family in `samples` from nothing: the evaluation by logistic regression on the
// chance of winning, and the move order by a softmax on the move that the search chose. The last twentieth
// of the samples is held out, and its loss is reported after each epoch.
std::map<engine::Family, engine::Weights> fit(std::span<const Sample> samples, int epochs,
                                              const std::function<void(int epoch, Loss)>& report);

}  // namespace caro::training
