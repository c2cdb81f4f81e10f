#pragma once

#include <iosfwd>

namespace caro::protocol {

// Answers commands, in order, until END or the end of the input. Input is read while the engine thinks, so
// END and YXSTOP cut the thinking short.
void serve(std::istream& input, std::ostream& output);

}  // namespace caro::protocol
