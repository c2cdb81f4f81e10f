#include "ai/engine/network/evaluator.hpp"

#include <map>
#include <mutex>

namespace caro::engine {
namespace {

CellInput sum_of(const CellInput& some, const CellInput& more) {
    CellInput total = some;
    for (int channel = 0; channel < channels; ++channel) {
        total.own[channel] = static_cast<std::int16_t>(total.own[channel] + more.own[channel]);
        total.message[channel] = static_cast<std::int16_t>(total.message[channel] + more.message[channel]);
    }
    return total;
}

}  // namespace

BakedNetwork::BakedNetwork(std::shared_ptr<const Network> network, Rules rules)
    : network_{std::move(network)} {
    for (const Side side : sides) {
        if (side == Side::o && &tables_for(rules, side) == &tables_for(rules, Side::x)) {
            break;
        }
        const std::vector<ShapeTable::Appearance>& appearances =
            tables_for(rules, side).shapes().appearances();
        books_[side].reserve(appearances.size());
        for (const auto [pattern, shape] : appearances) {
            std::ranges::transform(network_->lines[pattern],
                                   network_->lines[ShapeTable::pattern_count + static_cast<int>(shape)],
                                   books_[side].emplace_back().begin(), sum_of);
        }
    }
}

const BakedNetwork& shipped_network_for(Rules rules) {
    static std::mutex mutex;
    static std::map<std::pair<Variant, bool>, BakedNetwork> baked;
    const std::scoped_lock lock{mutex};
    return baked.try_emplace({rules.variant, rules.edge_blocks}, shipped_network(), rules).first->second;
}

Evaluator::Evaluator(const BakedNetwork& baked, const Kernel& kernel) : baked_{baked}, kernel_{kernel} {}

Score Evaluator::evaluate(const Position& position) {
    return std::clamp(judge(position).value * points_per_logit / activation_unit, -largest_evaluation,
                      largest_evaluation);
}

double Evaluator::draw_chance(const Position& position) {
    return 1 / (1 + std::exp(-1.0 * judge(position).draw / activation_unit));
}

std::span<const std::int16_t> Evaluator::policy(const Position& position) {
    judge(position);
    logits_.fill(-4 * logit_unit);
    kernel_.rank(baked_.network(), memory_[0].first_layers[position.to_move()].active, memory_[0].activations,
                 logits_.data());
    return logits_;
}

const Judgement& Evaluator::judge(const Position& position) {
    if (std::exchange(judged_key_, position.key()) == position.key()) {
        return judgement_;
    }
    const Side mover = position.to_move();
    const Board& board = position.board();
    judgement_ = kernel_.judge(
        {baked_.network(), baked_.codebook(mover), baked_.codebook(opponent(mover)),
         position.codes(mover).data(), position.codes(opponent(mover)).data(), position.candidate_rows(),
         board.size(), context_of(position.rules(), mover), room_left(board.size().cells() - board.stones())},
        memory_[0].first_layers[mover], memory_[0].activations);
    return judgement_;
}

}  // namespace caro::engine
