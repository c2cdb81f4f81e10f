#include <gtest/gtest.h>

#include "game/files/text_file.hpp"
#include "tests/fuzz/readers.hpp"

namespace caro::testing {
namespace {

TEST(Fuzzing, EverySeedAndPastFindingPasses) {
    int tried = 0;
    for (const auto& entry : std::filesystem::recursive_directory_iterator{CARO_TESTS "/fuzz/seeds"}) {
        if (entry.is_regular_file()) {
            const std::filesystem::path& path = entry.path();
            EXPECT_NO_THROW(try_reader(to_utf8(path.parent_path().filename()), read_bytes(path))) << path;
            ++tried;
        }
    }
    EXPECT_GE(tried, 10);
}

}  // namespace
}  // namespace caro::testing
