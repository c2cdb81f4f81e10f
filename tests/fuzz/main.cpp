// libFuzzer's entry points. --reader=NAME chooses the target; libFuzzer leaves options with two dashes alone.

#include <cstdint>
#include <span>

#include "tests/fuzz/readers.hpp"

namespace {

std::string_view reader;

}  // namespace

// NOLINTBEGIN(readability-identifier-naming, readability-non-const-parameter)
extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv) {
    constexpr std::string_view option = "--reader=";
    for (const std::string_view argument : std::span{*argv, static_cast<std::size_t>(*argc)}) {
        reader = argument.starts_with(option) ? argument.substr(option.size()) : reader;
    }
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    caro::testing::try_reader(reader, {reinterpret_cast<const char*>(bytes), size});
    return 0;
}
// NOLINTEND(readability-identifier-naming, readability-non-const-parameter)
