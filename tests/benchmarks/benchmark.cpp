// The figures of docs/performance.md. scripts/benchmark builds and runs it.

#include "tests/benchmarks/benchmark.hpp"

#include <algorithm>
#include <functional>

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include "common/stopwatch.hpp"
#include "game/export/machine.hpp"

namespace caro::benchmark {
namespace {

pid_t spawn(const UserFiles& files, Arguments command, Arguments variables) {
    variables.insert(variables.end(),
                     {"HOME=" + to_utf8(files.folders().home), "LANG=C.UTF-8", "ALSOFT_DRIVERS=null"});
    for (const char* const inherited : {"DISPLAY", "XAUTHORITY"}) {
        const char* const value = std::getenv(inherited);
        variables.push_back(fmt::format("{}={}", inherited, value == nullptr ? "" : value));
    }
    const auto pointers_to = [](Arguments& words) {
        std::vector<char*> pointers(words.size() + 1);
        std::ranges::transform(words, pointers.begin(), [](std::string& word) { return word.data(); });
        return pointers;
    };
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, files.path("output").c_str(),
                                     O_WRONLY | O_CREAT | O_TRUNC, 0600);
    posix_spawn_file_actions_adddup2(&actions, STDOUT_FILENO, STDERR_FILENO);
    pid_t process = 0;
    const int failure = posix_spawnp(&process, command[0].c_str(), &actions, nullptr,
                                     pointers_to(command).data(), pointers_to(variables).data());
    posix_spawn_file_actions_destroy(&actions);
    if (failure != 0) {
        throw std::system_error{failure, std::generic_category(), command[0]};
    }
    return process;
}

Arguments joined(Arguments first, const Arguments& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

}  // namespace

pid_t launch(const UserFiles& files, const Arguments& arguments, const Arguments& variables) {
    return spawn(files, joined({CARO_PROGRAM}, arguments), variables);
}

// A child of this process would be charged with this one's peak of memory, so GNU time starts it.
Run run(const UserFiles& files, const Arguments& arguments, bool capped) {
    const Arguments meter{"time", "--quiet", "--format=%M", "--output=" + files.write("peak", "")};
    const Arguments cap = capped ? Arguments{"prlimit", "--as=1000000000", "--cpu=5"} : Arguments{};
    const Stopwatch stopwatch;
    int status = 0;
    waitpid(spawn(files, joined(joined(meter, cap), joined({CARO_PROGRAM}, arguments)), {}), &status, 0);
    return {stopwatch.seconds(), std::stod(files.read("peak")) * 1024 / 1e6, WEXITSTATUS(status),
            read_bytes(files.path("output"), 1024)};
}

double median(std::vector<double> figures) {
    std::ranges::sort(figures);
    return figures[figures.size() / 2];
}

std::string milliseconds(double seconds) {
    return fmt::format("{:.{}f}", 1000 * seconds, seconds < 0.02 ? 1 : 0);
}

void print(const Table& table) {
    fmt::print("\n{}", to_markdown(table));
    std::fflush(stdout);
}

}  // namespace caro::benchmark

int main(int argc, char** argv) try {
    using namespace caro::benchmark;
    Arguments peers{argv + 1, argv + argc};
    const std::vector<std::pair<std::string, std::function<void()>>> parts{
        {"commands", time_commands},
        {"searches", time_searches},
        {"limits", time_refusals},
        {"protocol", [&] { time_protocol(peers); }},
        {"window", time_window}};
    std::vector<std::pair<std::string, std::function<void()>>> chosen;
    std::ranges::copy_if(parts, std::back_inserter(chosen),
                         [&](const auto& part) { return std::erase(peers, part.first) > 0; });
    fmt::print("{}\n", caro::processor_name());
    for (const auto& [name, part] : chosen.empty() ? parts : chosen) {
        part();
    }
} catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    return 1;
}
