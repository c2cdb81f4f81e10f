#pragma once

#include <cstdlib>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "game/cli/cli.hpp"
#include "tests/support/user_files.hpp"

namespace caro::testing {

// Runs the program's command line in this process, as a user whose folders are empty.
class CommandLine : public ::testing::Test {
protected:
    struct Output {
        int status;
        std::string out;
        std::string err;

        std::vector<nlohmann::json> lines() const {
            std::vector<nlohmann::json> objects;
            for (const std::string_view line : split(out, "\n")) {
                objects.push_back(nlohmann::json::parse(line));
            }
            return objects;
        }
    };

    CommandLine() {
        setenv("XDG_STATE_HOME", files.path("state").c_str(), 1);
        setenv("XDG_CACHE_HOME", files.path("cache").c_str(), 1);
        setenv("LANGUAGE", "en", 1);
    }
    ~CommandLine() override { set_language(Language::english); }

    static Output caro(const std::vector<std::string>& arguments) {
        std::vector<const char*> argv{"caro"};
        std::ranges::transform(arguments, std::back_inserter(argv), &std::string::c_str);
        ::testing::internal::CaptureStdout();
        ::testing::internal::CaptureStderr();
        const int status = cli::run(static_cast<int>(argv.size()), argv.data(), {});
        return {status, ::testing::internal::GetCapturedStdout(), ::testing::internal::GetCapturedStderr()};
    }

    // The JSON lines of a command that must succeed.
    static std::vector<nlohmann::json> answers(std::vector<std::string> arguments) {
        arguments.emplace_back("--json");
        const Output output = caro(arguments);
        EXPECT_EQ(output.status, 0) << output.err;
        return output.lines();
    }
    static nlohmann::json answer(const std::vector<std::string>& arguments) {
        return answers(arguments).at(0);
    }

    // The message of a command that must be refused.
    static std::string refusal(const std::vector<std::string>& arguments) {
        const Output output = caro(arguments);
        EXPECT_EQ(output.status, 2);
        EXPECT_EQ(output.out, "");
        return output.err;
    }

    UserFiles files;
};

}  // namespace caro::testing
