#include "ai/engine/network/kernel.hpp"

#include <utility>
#include <vector>

// Vectors whose size is not known when compiling cannot be kept in arrays.
#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV | HWY_SSSE3)
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "ai/engine/network/kernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
// NOLINTBEGIN(modernize-avoid-c-arrays): a std::array would lose the vectors' attributes
namespace caro::engine::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

using Narrow = hn::CappedTag<std::int16_t, channels>;
using Wide = hn::CappedTag<std::int32_t, channels>;
using Short = hn::Vec<Narrow>;
using Long = hn::Vec<Wide>;
using Layer = std::array<std::int32_t, channels>;

constexpr int narrow_lanes = static_cast<int>(hn::MaxLanes(Narrow{}));
constexpr int wide_lanes = static_cast<int>(hn::MaxLanes(Wide{}));

// Messages are kept four times as large, so that the high half of a product with a gate is in activation
// units.
constexpr std::int16_t loudest_message = 16 * activation_unit;
constexpr std::int16_t largest_state = 8 * activation_unit;
constexpr std::int32_t largest_hidden = 16 * activation_unit - 1;
constexpr int sum_shift = 3;

HWY_INLINE Short load(const Channels& from, int lane) {
    return hn::Load(Narrow{}, &from[lane]);
}

HWY_INLINE Long widen(const Channels& from, int lane) {
    return hn::PromoteTo(Wide{}, hn::Load(hn::Rebind<std::int16_t, Wide>{}, &from[lane]));
}

HWY_INLINE Short clipped(Short value, std::int16_t most) {
    return hn::Min(hn::Max(value, hn::Zero(Narrow{})), hn::Set(Narrow{}, most));
}

// With no branch, since which cells have changed cannot be predicted.
std::span<const Square> changed_cells(const KernelInput& input, FirstLayer& layer, const SquareList& squares,
                                      std::span<Square> room) {
    std::size_t count = 0;
    for (const Square square : squares) {
        const FirstLayer::Seen now{std::bit_cast<std::uint64_t>(input.mover_codes[square]),
                                   std::bit_cast<std::uint64_t>(input.waiter_codes[square])};
        const FirstLayer::Seen before = std::exchange(layer.seen[square], now);
        room[count] = square;
        count += static_cast<std::size_t>(
            ((now.mover_codes ^ before.mover_codes) | (now.waiter_codes ^ before.waiter_codes)) != 0);
    }
    return room.first(count);
}

// Each cell adds up its eight lines: four as the mover sees them, and four as the other side does.
void read_lines(const KernelInput input, FirstLayer& layer, std::span<const Square> squares) {
    const CellInput& bias = input.network.cell_bias[input.context];
    for (const Square square : squares) {
        const CellInput* lines[8];
        for (int direction = 0; direction < 4; ++direction) {
            const LineCode mover = input.mover_codes[square][direction];
            const LineCode waiter = input.waiter_codes[square][direction];
            lines[direction] = &input.mover_book[mover / shape_count][line_kind(true, direction)];
            lines[direction + 4] = &input.waiter_book[waiter / shape_count][line_kind(false, direction)];
            layer.gates[square][direction] = static_cast<std::uint16_t>(gate_index(direction, mover, waiter));
        }
        Channels& message = layer.messages[FirstLayer::margin + square];
        for (int lane = 0; lane < channels; lane += narrow_lanes) {
            Short own = load(bias.own, lane);
            Short sent = load(bias.message, lane);
            for (const CellInput* const line : lines) {
                own = hn::Add(own, load(line->own, lane));
                sent = hn::Add(sent, load(line->message, lane));
            }
            hn::Store(own, Narrow{}, &layer.own[square][lane]);
            hn::Store(clipped(sent, loudest_message), Narrow{}, &message[lane]);
        }
    }
}

// Each cell hears its neighbours along each line, as far as that line's gate lets it.
void link_cells(const Network& network, const FirstLayer& layer, Activations& activations, Channels& sum,
                Channels& maximum) {
    Short sums[channels / narrow_lanes];
    Short maxima[channels / narrow_lanes];
    for (int block = 0; block < channels / narrow_lanes; ++block) {
        sums[block] = maxima[block] = hn::Zero(Narrow{});
    }
    Channels* state = activations.states.data();
    for (const Square square : activations.squares) {
        const Channels* const here = &layer.messages[FirstLayer::margin + square];
        for (int lane = 0; lane < channels; lane += narrow_lanes) {
            Short total = load(layer.own[square], lane);
            for (int direction = 0; direction < 4; ++direction) {
                const std::ptrdiff_t step = square_at(directions[direction]);
                Short heard = hn::Zero(Narrow{});
                for (int distance = 1; distance <= link_reach; ++distance) {
                    heard = hn::Add(heard, hn::Add(load(here[distance * step], lane),
                                                   load(here[-distance * step], lane)));
                }
                total = hn::SaturatedAdd(
                    total, hn::MulHigh(heard, load(network.gates[layer.gates[square][direction]], lane)));
            }
            total = clipped(total, largest_state);
            hn::Store(total, Narrow{}, &(*state)[lane]);
            sums[lane / narrow_lanes] = hn::SaturatedAdd(sums[lane / narrow_lanes], total);
            maxima[lane / narrow_lanes] = hn::Max(maxima[lane / narrow_lanes], total);
        }
        ++state;
    }
    for (int lane = 0; lane < channels; lane += narrow_lanes) {
        hn::Store(hn::ShiftRight<sum_shift>(sums[lane / narrow_lanes]), Narrow{}, &sum[lane]);
        hn::Store(maxima[lane / narrow_lanes], Narrow{}, &maximum[lane]);
    }
}

template <std::size_t Inputs, class Input>
HWY_INLINE void dense(const std::array<Input, Inputs>& inputs, const std::array<Channels, Inputs>& weights,
                      const Channels& bias, std::int32_t least, Layer& outputs) {
    Long totals[channels / wide_lanes];
    for (int lane = 0; lane < channels; lane += wide_lanes) {
        totals[lane / wide_lanes] = hn::ShiftLeft<weight_shift>(widen(bias, lane));
    }
    for (std::size_t index = 0; index < Inputs; ++index) {
        const Long input = hn::Set(Wide{}, inputs[index]);
        for (int lane = 0; lane < channels; lane += wide_lanes) {
            totals[lane / wide_lanes] =
                hn::Add(totals[lane / wide_lanes], hn::Mul(input, widen(weights[index], lane)));
        }
    }
    for (int lane = 0; lane < channels; lane += wide_lanes) {
        const Long scaled = hn::ShiftRight<weight_shift>(totals[lane / wide_lanes]);
        hn::StoreU(hn::Min(hn::Max(scaled, hn::Set(Wide{}, least)), hn::Set(Wide{}, largest_hidden)), Wide{},
                   &outputs[lane]);
    }
}

HWY_INLINE std::int32_t dot(const Layer& left, const Channels& right) {
    Long total = hn::Zero(Wide{});
    for (int lane = 0; lane < channels; lane += wide_lanes) {
        total = hn::Add(total, hn::Mul(hn::LoadU(Wide{}, &left[lane]), widen(right, lane)));
    }
    return hn::GetLane(hn::SumOfLanes(Wide{}, total));
}

Judgement judge(const KernelInput& input, FirstLayer& layer, Activations& activations) {
    const Network& network = input.network;
    std::array<Square, Size::most_cells> room;
    read_lines(input, layer, changed_cells(input, layer, activations.squares, room));
    alignas(64) std::array<Channels, 2> pools;
    link_cells(network, layer, activations, pools[0], pools[1]);

    alignas(64) std::array<std::int32_t, 2 * channels + 1> pooled;
    for (int lane = 0; lane < 2 * channels; lane += wide_lanes) {
        hn::Store(widen(pools[lane / channels], lane % channels), Wide{}, &pooled[lane]);
    }
    pooled.back() = input.room;
    dense(pooled, network.first, network.first_bias[input.context], 0, activations.summary);
    Layer hidden;
    dense(activations.summary, network.second, network.second_bias, 0, hidden);
    return {(dot(hidden, network.value) >> weight_shift) + network.value_and_draw_bias[0],
            (dot(hidden, network.draw) >> weight_shift) + network.value_and_draw_bias[1]};
}

void rank(const Network& network, const Activations& activations, std::int16_t* logits) {
    constexpr std::int32_t largest_logit = 60 * activation_unit;
    Layer weights;
    dense(activations.summary, network.policy, network.policy_bias, -largest_hidden, weights);
    const Channels* state = activations.states.data();
    for (const Square square : activations.squares) {
        logits[square] =
            static_cast<std::int16_t>(std::clamp(dot(weights, *state++) >> 8, -largest_logit, largest_logit));
    }
}

}  // namespace

Kernel kernel() {
    return {hwy::TargetName(HWY_TARGET), judge, rank};
}

}  // namespace caro::engine::HWY_NAMESPACE
// NOLINTEND(modernize-avoid-c-arrays)
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace caro::engine {

// Highway's own dispatch is in a shared library, and the engine must be one file.
std::span<const Kernel> kernels() {
    static const std::vector<Kernel> usable = [] {
        std::vector<Kernel> found;
#if HWY_ARCH_X86 && HWY_COMPILER_GCC
        const bool sse4 = __builtin_cpu_supports("sse4.2") && __builtin_cpu_supports("pclmul") &&
                          __builtin_cpu_supports("aes");
        const bool avx2 = sse4 && __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2") &&
                          __builtin_cpu_supports("fma");
#if HWY_TARGETS & HWY_AVX3
        if (avx2 && __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512dq") &&
            __builtin_cpu_supports("avx512vl")) {
            found.push_back(N_AVX3::kernel());
        }
#endif
#if HWY_TARGETS & HWY_AVX2
        if (avx2) {
            found.push_back(N_AVX2::kernel());
        }
#endif
#if HWY_TARGETS & HWY_SSE4
        if (sse4) {
            found.push_back(N_SSE4::kernel());
        }
#endif
#endif
        found.push_back(HWY_STATIC_DISPATCH(kernel)());
        return found;
    }();
    return usable;
}

}  // namespace caro::engine
#endif
