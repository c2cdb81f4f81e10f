#include "ai/engine/network/network.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

#include "common/checksum.hpp"

namespace caro {

namespace assets {
extern const std::string_view network;
}  // namespace assets

namespace engine {
namespace {

constexpr std::string_view magic = "CARONET";
constexpr int format_version = 1;
constexpr std::size_t header_bytes = magic.size() + 1 + sizeof(std::uint32_t);

static_assert(std::endian::native == std::endian::little &&
              std::has_unique_object_representations_v<Network>);

std::shared_ptr<const Network> copy_of(std::string_view bytes) {
    const std::shared_ptr<Network> network = std::make_unique_for_overwrite<Network>();
    std::memcpy(network.get(), &bytes[header_bytes], sizeof(Network));
    return network;
}

// Larger weights could overflow the 32 bits in which the dense layers add up.
bool sums_fit(const Network& network) {
    const auto fits = [](const Channels& row) {
        return std::ranges::all_of(row, [](int weight) { return std::abs(weight) <= 4 << weight_shift; });
    };
    return std::ranges::all_of(network.first, fits) && std::ranges::all_of(network.second, fits) &&
           std::ranges::all_of(network.policy, fits) && fits(network.value) && fits(network.draw);
}

}  // namespace

std::shared_ptr<const Network> read_network(std::string_view bytes) {
    if (!bytes.starts_with(magic) || bytes.size() < header_bytes) {
        throw InputError("it is not a network");
    }
    if (const int version = static_cast<unsigned char>(bytes[magic.size()]); version != format_version) {
        throw InputError("it is a network of version {}, and this program reads version {}", version,
                         format_version);
    }
    if (bytes.size() != header_bytes + sizeof(Network)) {
        throw InputError("it has {} bytes, and a network has {}", bytes.size(),
                         header_bytes + sizeof(Network));
    }
    std::uint32_t stated = 0;
    std::memcpy(&stated, &bytes[magic.size() + 1], sizeof stated);
    if (stated != checksum(bytes.substr(header_bytes))) {
        throw InputError("it is damaged: its checksum is wrong");
    }
    std::shared_ptr<const Network> network = copy_of(bytes);
    if (!sums_fit(*network)) {
        throw InputError("it has weights larger than the trainer allows");
    }
    return network;
}

std::uint32_t fingerprint(const Network& network) {
    return checksum({reinterpret_cast<const char*>(&network), sizeof network});
}

// A test checks these bytes, so start-up does not.
std::shared_ptr<const Network> shipped_network() {
    static const std::shared_ptr<const Network> network = copy_of(assets::network);
    return network;
}

}  // namespace engine
}  // namespace caro
