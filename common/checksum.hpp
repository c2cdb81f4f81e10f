#pragma once

#include <cstdint>
#include <string_view>

#include <boost/crc.hpp>

namespace caro {

// The CRC-32 of zlib.
inline std::uint32_t checksum(std::string_view bytes) {
    boost::crc_32_type crc;
    crc.process_bytes(bytes.data(), bytes.size());
    return crc.checksum();
}

}  // namespace caro
