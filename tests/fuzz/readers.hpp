#pragma once

#include <string_view>

namespace caro::testing {

// Hands `input` to the reader that has a folder of that name in seeds/. It may be refused; what is accepted
// must be usable, and must survive being written and read again. Throws std::logic_error where it does not.
void try_reader(std::string_view name, std::string_view input);

}  // namespace caro::testing
