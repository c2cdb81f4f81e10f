#include "ai/training/fit.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "ai/engine/types.hpp"
#include "common/random.hpp"

namespace caro::training {
namespace {

using namespace engine;

constexpr std::size_t batch_size = 1024;

// A number for each combination, in logits. Most combinations are rare, so each is the sum of parameters
// that it shares (one for each of its shapes and pairs of shapes) and a correction of its own, kept small.
class Table {
public:
    explicit Table(double learning_rate) : learning_rate_{learning_rate} {}

    double operator[](int combination) const { return values_[combination]; }
    void add_gradient(int combination, double gradient) { gradients_[combination] += gradient; }

    // One step of Adam.
    void step(double rate_share) {
        constexpr double own_penalty = 0.15;
        std::vector<double> gradients(parameters_.size());
        for (int combination = 0; combination < combination_count; ++combination) {
            for (const int term : terms()[combination]) {
                gradients[term] += gradients_[combination];
            }
            gradients[combination] += own_penalty * parameters_[combination].value;
        }
        for (std::size_t index = 0; index < parameters_.size(); ++index) {
            auto& [value, mean, square] = parameters_[index];
            mean = std::lerp(mean, gradients[index], 0.1);
            square = std::lerp(square, gradients[index] * gradients[index], 0.01);
            value -= rate_share * learning_rate_ * mean / (std::sqrt(square) + 0.1);
        }
        for (int combination = 0; combination < combination_count; ++combination) {
            gradients_[combination] = 0;
            values_[combination] = 0;
            for (const int term : terms()[combination]) {
                values_[combination] += parameters_[term].value;
            }
        }
    }

private:
    struct Parameter {
        double value, mean, square;
    };

    // An untouched line, open_one, has no parameters: so an empty board is worth the same at any size.
    static const std::vector<std::vector<int>>& terms() {
        static const auto all = [] {
            std::vector<std::vector<int>> lists;
            for (const Shapes& shapes : all_combinations()) {
                std::vector<int> list;
                for (std::size_t line = 0; line < shapes.size(); ++line) {
                    const int row = combination_count + static_cast<int>(shapes[line]) * (shape_count + 1);
                    for (std::size_t other = line; other < shapes.size() && shapes[line] != Shape::open_one;
                         ++other) {
                        if (other == line || shapes[line] > Shape::open_one) {
                            list.push_back(row +
                                           (other == line ? shape_count : static_cast<int>(shapes[other])));
                        }
                    }
                }
                if (shapes.back() > Shape::open_one) {
                    list.push_back(static_cast<int>(lists.size()));
                }
                lists.push_back(list);
            }
            return lists;
        }();
        return all;
    }

    double learning_rate_;
    std::vector<Parameter> parameters_{combination_count + shape_count * (shape_count + 1)};
    std::vector<double> values_ = std::vector<double>(combination_count);
    std::vector<double> gradients_ = std::vector<double>(combination_count);
};

struct Model {
    Table on_move{0.001};
    Table waiting{0.001};
    Table attack{0.015};
    Table defend{0.015};
    double tempo = 0;
};

// Each returns the sample's loss, and adds its gradient times `learning`.
double value_loss(const Sample& sample, Model& mover, Model& waiter, double learning) {
    constexpr double tempo_rate = 1e-4;
    double logit = mover.tempo;
    for (const Sample::Square square : sample.squares) {
        logit += mover.on_move[square.mover] - waiter.waiting[square.waiter];
    }
    const double error = learning * (1 / (1 + std::exp(-logit)) - sample.win_chance);
    mover.tempo -= tempo_rate * error;
    for (const Sample::Square square : sample.squares) {
        mover.on_move.add_gradient(square.mover, error);
        waiter.waiting.add_gradient(square.waiter, -error);
    }
    return std::log1p(std::exp(logit)) - logit * sample.win_chance;
}

double order_loss(const Sample& sample, Model& mover, Model& waiter, double learning) {
    const std::span moves = std::span{sample.squares}.first(sample.move_count);
    FixedVector<double, Size::most_cells> odds;
    for (const Sample::Square move : moves) {
        odds.push_back(std::exp(mover.attack[move.mover] + waiter.defend[move.waiter]));
    }
    const double total = std::accumulate(odds.begin(), odds.end(), 0.0);
    for (std::size_t index = 0; index < moves.size(); ++index) {
        const double error = learning * (odds[index] / total - (index == 0 ? 1 : 0));
        mover.attack.add_gradient(moves[index].mover, error);
        waiter.defend.add_gradient(moves[index].waiter, error);
    }
    return moves.empty() ? 0 : -std::log(odds[0] / total);
}

std::int16_t quantised(double logits, double units_per_logit) {
    return static_cast<std::int16_t>(std::lround(std::clamp(logits * units_per_logit, -30'000.0, 30'000.0)));
}

Weights weights_of(const Model& model) {
    constexpr double value_units = points_per_logit * weight_units_per_point;
    // No sample has a five to stop or a winning four to play, yet the root orders such moves too.
    constexpr double urgency = 20;
    Weights weights{quantised(model.tempo, value_units)};
    for (int index = 0; const Shapes& shapes : all_combinations()) {
        const Threat threat = read_shapes(shapes, false).threat;
        weights.cells[index] = {
            quantised(model.on_move[index], value_units), quantised(model.waiting[index], value_units),
            quantised(model.attack[index] + (threat >= Threat::winning_four ? urgency : 0),
                      order_units_per_logit),
            quantised(model.defend[index] + (threat == Threat::five ? 2 * urgency : 0),
                      order_units_per_logit)};
        ++index;
    }
    return weights;
}

}  // namespace

std::map<Family, Weights> fit(std::span<const Sample> samples, int epochs,
                              const std::function<void(int epoch, Loss)>& report) {
    const std::span held_out = samples.last(samples.size() / 20);
    std::vector<std::size_t> order(samples.size() - held_out.size());
    std::iota(order.begin(), order.end(), 0);
    std::map<Family, Model> models;
    Random random{1};
    for (int epoch = 1; epoch <= epochs; ++epoch) {
        random.shuffle(order);
        const double rate_share = std::pow(static_cast<double>(epochs - epoch + 1) / epochs, 2);
        for (std::size_t seen = 0; const std::size_t index : order) {
            const Sample& sample = samples[index];
            value_loss(sample, models[sample.mover], models[sample.waiter], 1);
            order_loss(sample, models[sample.mover], models[sample.waiter], 1);
            if (++seen % batch_size != 0) {
                continue;
            }
            for (auto& [family, model] : models) {
                for (Table* const table : {&model.on_move, &model.waiting, &model.attack, &model.defend}) {
                    table->step(rate_share);
                }
            }
        }
        Loss loss;
        for (const Sample& sample : held_out) {
            const auto count = static_cast<double>(held_out.size());
            loss.value += value_loss(sample, models[sample.mover], models[sample.waiter], 0) / count;
            loss.order += order_loss(sample, models[sample.mover], models[sample.waiter], 0) / count;
        }
        report(epoch, loss);
    }
    std::map<Family, Weights> fitted;
    for (const auto& [family, model] : models) {
        fitted[family] = weights_of(model);
    }
    return fitted;
}

}  // namespace caro::training
