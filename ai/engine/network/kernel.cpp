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
using Half = hn::CappedTag<std::int16_t, channels / 2>;
using Wide = hn::CappedTag<std::int32_t, channels>;
using Short = hn::Vec<Narrow>;
using Long = hn::Vec<Wide>;
using Layer = std::array<std::int32_t, channels>;

constexpr int narrow_lanes = static_cast<int>(hn::MaxLanes(Narrow{}));
constexpr int half_lanes = static_cast<int>(hn::MaxLanes(Half{}));
constexpr int wide_lanes = static_cast<int>(hn::MaxLanes(Wide{}));

// A message is at most 4.0, and is kept in quarters of an activation unit.
constexpr std::int16_t loudest_message = 16 * activation_unit;
constexpr int message_shift = 7;
static_assert(2 * link_reach * (loudest_message >> message_shift) < 256);
constexpr std::int16_t largest_state = 8 * activation_unit;
constexpr std::int32_t largest_hidden = 16 * activation_unit - 1;
constexpr int sum_shift = 3;

HWY_INLINE Short load(const Channels& from, int lane) {
    return hn::Load(Narrow{}, &from[lane]);
}

HWY_INLINE Long widen(const Channels& from, int lane) {
    return hn::PromoteTo(Wide{}, hn::Load(hn::Rebind<std::int16_t, Wide>{}, &from[lane]));
}

template <class Tag>
HWY_INLINE hn::Vec<Tag> clipped(Tag tag, hn::Vec<Tag> value, std::int16_t most) {
    return hn::Min(hn::Max(value, hn::Zero(tag)), hn::Set(tag, most));
}

using Cells = hn::CappedTag<std::uint64_t, 8>;  // as many cells' codes as one byte has bits

// Copies some cells' codes, and returns the bits that this changes.
HWY_INLINE hn::Vec<Cells> take_over(const LineCodes* codes, std::uint64_t* seen) {
    const hn::Vec<Cells> now = hn::LoadU(Cells{}, reinterpret_cast<const std::uint64_t*>(codes));
    const hn::Vec<Cells> before = hn::Load(Cells{}, seen);
    hn::Store(now, Cells{}, seen);
    return hn::Xor(before, now);
}

// The active cells that were not active before, or whose lines have changed since.
Rows changed_cells(const KernelInput input, FirstLayer& layer) {
    Rows changed{};
    for (int y = 0; y < input.size.height; ++y) {
        std::uint32_t same = 0;
        for (int x = 0; x < input.size.width; x += static_cast<int>(hn::MaxLanes(Cells{}))) {
            const Square square = square_at({x, y});
            const auto difference =
                hn::Or(take_over(&input.mover_codes[square], &layer.mover_codes[square]),
                       take_over(&input.waiter_codes[square], &layer.waiter_codes[square]));
            std::array<std::uint8_t, 8> bits;
            hn::StoreMaskBits(Cells{}, hn::Eq(difference, hn::Zero(Cells{})), bits.data());
            same |= std::uint32_t{bits[0]} << x;
        }
        changed[y] = input.active[y] & ~(same & layer.active[y]);
    }
    return changed;
}

// Messages are rounded to eighths, so that six of them add up within a byte, and two channels share a lane.
HWY_INLINE void pack(const Channels& message, PackedMessage& packed) {
    const auto rounded = [&](int lane) HWY_ATTR {
        return hn::ShiftRight<message_shift>(
            hn::Add(hn::Load(Half{}, &message[lane]), hn::Set(Half{}, 1 << (message_shift - 1))));
    };
    for (int lane = 0; lane < channels / 2; lane += half_lanes) {
        hn::Store(hn::Or(rounded(lane), hn::ShiftLeft<8>(rounded(lane + channels / 2))), Half{},
                  &packed[lane]);
    }
}

// One of a lane's two bytes, in half a message's units: a rounded product drops 15 bits, not 16.
HWY_INLINE hn::Vec<Half> unpack(hn::Vec<Half> packed, int byte) {
    const auto high = byte == 0 ? hn::ShiftLeft<8>(packed) : hn::And(packed, hn::Set(Half{}, -256));
    return hn::BitCast(Half{},
                       hn::ShiftRight<9 - message_shift>(hn::BitCast(hn::RebindToUnsigned<Half>{}, high)));
}

// A cell adds up its eight lines: four as the mover sees them, and four as the other side does.
HWY_INLINE void read_lines(const KernelInput& input, FirstLayer& layer, Square square) {
    const CellInput& bias = input.network.cell_bias[input.context];
    const CellInput* lines[8];
    for (int direction = 0; direction < 4; ++direction) {
        const LineCode mover = input.mover_codes[square][direction];
        const LineCode waiter = input.waiter_codes[square][direction];
        lines[direction] = &input.mover_book[mover / shape_count][line_kind(true, direction)];
        lines[direction + 4] = &input.waiter_book[waiter / shape_count][line_kind(false, direction)];
        layer.gates[square][direction] = static_cast<std::uint16_t>(gate_index(direction, mover, waiter));
    }
    alignas(64) Channels message;
    for (int lane = 0; lane < channels; lane += narrow_lanes) {
        Short own = load(bias.own, lane);
        Short sent = load(bias.message, lane);
        for (const CellInput* const line : lines) {
            own = hn::Add(own, load(line->own, lane));
            sent = hn::Add(sent, load(line->message, lane));
        }
        hn::Store(own, Narrow{}, &layer.own[square][lane]);
        hn::Store(clipped(Narrow{}, sent, loudest_message), Narrow{}, &message[lane]);
    }
    pack(message, layer.message(square));
}

// A cell hears its neighbours along each line, as far as that line's gate lets it.
HWY_INLINE void link_cell(const Network& network, FirstLayer& layer, Square square, Channels& state) {
    const PackedMessage* const here = &layer.message(square);
    for (int lane = 0; lane < channels / 2; lane += half_lanes) {
        const int lanes[] = {lane, lane + channels / 2};
        hn::Vec<Half> totals[] = {hn::Load(Half{}, &layer.own[square][lanes[0]]),
                                  hn::Load(Half{}, &layer.own[square][lanes[1]])};
        for (int direction = 0; direction < 4; ++direction) {
            const std::ptrdiff_t step = square_at(directions[direction]);
            hn::Vec<Half> heard = hn::Zero(Half{});
            for (int distance = 1; distance <= link_reach; ++distance) {
                heard = hn::Add(heard, hn::Add(hn::Load(Half{}, &here[distance * step][lane]),
                                               hn::Load(Half{}, &here[-distance * step][lane])));
            }
            const Channels& gate = network.gates[layer.gates[square][direction]];
            for (const int byte : {0, 1}) {
                totals[byte] = hn::SaturatedAdd(
                    totals[byte],
                    hn::MulFixedPoint15(unpack(heard, byte), hn::Load(Half{}, &gate[lanes[byte]])));
            }
        }
        for (const int byte : {0, 1}) {
            hn::Store(clipped(Half{}, totals[byte], largest_state), Half{}, &state[lanes[byte]]);
        }
    }
}

// Works out every active cell's state, and their sum and maximum.
void link_cells(const Network& network, FirstLayer& layer, Activations& activations, Channels& sum,
                Channels& maximum) {
    hn::Vec<Half> sums[channels / half_lanes];
    hn::Vec<Half> maxima[channels / half_lanes];
    for (int block = 0; block < channels / half_lanes; ++block) {
        sums[block] = maxima[block] = hn::Zero(Half{});
    }
    Channels* state = activations.states.data();
    for_each_square(layer.active, [&](Square square) HWY_ATTR {
        link_cell(network, layer, square, *state);
        for (int block = 0; block < channels / half_lanes; ++block) {
            const hn::Vec<Half> part = hn::Load(Half{}, &(*state)[block * half_lanes]);
            sums[block] = hn::SaturatedAdd(sums[block], part);
            maxima[block] = hn::Max(maxima[block], part);
        }
        ++state;
    });
    for (int lane = 0; lane < channels; lane += half_lanes) {
        hn::Store(hn::ShiftRight<sum_shift>(sums[lane / half_lanes]), Half{}, &sum[lane]);
        hn::Store(maxima[lane / half_lanes], Half{}, &maximum[lane]);
    }
}

void update(const KernelInput input, FirstLayer& layer) {
    for_each_square(changed_cells(input, layer),
                    [&](Square square) HWY_ATTR { read_lines(input, layer, square); });
    Rows dropped = std::exchange(layer.active, input.active);
    for (std::size_t y = 0; y < dropped.size(); ++y) {
        dropped[y] &= ~input.active[y];
    }
    for_each_square(dropped, [&](Square square) HWY_ATTR { layer.message(square) = {}; });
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

HWY_FLATTEN Judgement judge(const KernelInput& input, FirstLayer& layer, Activations& activations) {
    const Network& network = input.network;
    update(input, layer);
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

HWY_FLATTEN void rank(const Network& network, const Rows& active, const Activations& activations,
                      std::int16_t* logits) {
    constexpr std::int32_t largest_logit = 60 * activation_unit;
    Layer weights;
    dense(activations.summary, network.policy, network.policy_bias, -largest_hidden, weights);
    const Channels* state = activations.states.data();
    for_each_square(active, [&](Square square) HWY_ATTR {
        logits[square] =
            static_cast<std::int16_t>(std::clamp(dot(weights, *state++) >> 8, -largest_logit, largest_logit));
    });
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
