#include "ai/engine/weights.hpp"

#include <bit>

namespace caro {

namespace assets {
extern const std::string_view caro_weights;
extern const std::string_view gomoku_weights;
extern const std::string_view renju_x_weights;
extern const std::string_view renju_o_weights;
}  // namespace assets

namespace engine {
namespace {

constexpr std::string_view magic = "CAROTBL1";

using WeightBytes = std::array<char, sizeof(Weights)>;

static_assert(std::endian::native == std::endian::little &&
              std::has_unique_object_representations_v<Weights>);

}  // namespace

Family family_of(Rules rules, Side side) {
    if (rules.has_forbidden_moves(Side::x)) {
        return side == Side::x ? Family::renju_x : Family::renju_o;
    }
    return rules.has_blocking() ? Family::caro : Family::gomoku;
}

Weights shipped_weights(Family family) {
    const std::array files{assets::caro_weights, assets::gomoku_weights, assets::renju_x_weights,
                           assets::renju_o_weights};
    return weights_from_bytes(files[static_cast<int>(family)]);
}

std::string to_bytes(const Weights& weights) {
    const auto bytes = std::bit_cast<WeightBytes>(weights);
    return std::string{magic}.append(bytes.begin(), bytes.end());
}

Weights weights_from_bytes(std::string_view bytes) {
    WeightBytes fields{};
    if (!bytes.starts_with(magic) || bytes.size() != magic.size() + fields.size()) {
        throw std::invalid_argument{"not a file of weights for this version"};
    }
    bytes.copy(fields.data(), fields.size(), magic.size());
    return std::bit_cast<Weights>(fields);
}

}  // namespace engine
}  // namespace caro
