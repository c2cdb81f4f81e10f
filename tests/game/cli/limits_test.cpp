#include "tests/support/command_line.hpp"
#include "tests/support/large_inputs.hpp"

namespace caro::testing {
namespace {

using ::testing::HasSubstr;

class Limits : public CommandLine {};

TEST_F(Limits, WhatIsPastOneIsRefusedWithItsName) {
    for (Excess excess : excesses()) {
        std::ranges::replace(excess.command, std::string{"FILE"}, files.write("large.txt", excess.text()));
        EXPECT_THAT(refusal(excess.command), HasSubstr(excess.message)) << excess.name;
    }
}

TEST_F(Limits, SgfMayNestAsDeepAsItHasParts) {
    const std::string text = repeated("(;", 300'000) + "B[hh]" + repeated(")", 300'000);
    EXPECT_EQ(answer({"judge", files.write("deep.sgf", text)})["moves"], nlohmann::json::array({"h8"}));
}

TEST_F(Limits, GoalsInAnotherCaseAreFoundUnlessTwoNodesFit) {
    const auto search = [&](std::string_view text) {
        return std::vector<std::string>{"search", "graph", files.write("graph.txt", text)};
    };
    EXPECT_EQ(answer(search("edge Aa \"B b\" 2\nstart aa\ngoal \"b B\" \"B B\""))["cost"], 2);
    EXPECT_THAT(refusal(search("edge Aa aA\nstart Aa\ngoal aa")), HasSubstr("line 3: there is no node"));
}

TEST_F(Limits, ANodesNameCannotSteerTheTerminal) {
    const std::string file = files.write("graph.txt", "edge a \x1b[2Jb\nstart a\ngoal \x1b[2Jb");
    const Output output = caro({"search", "graph", file, "--trace"});
    EXPECT_THAT(output.out, HasSubstr("[2Jb"));
    EXPECT_THAT(output.out, ::testing::Not(HasSubstr("\x1b")));
}

}  // namespace
}  // namespace caro::testing
