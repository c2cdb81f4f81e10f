#pragma once

#include <string>

namespace caro {

// The processor's name, without which a time in a report means little.
std::string processor_name();

}  // namespace caro
