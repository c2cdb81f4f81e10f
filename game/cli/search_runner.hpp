#pragma once

#include "common/parallel.hpp"
#include "game/cli/console.hpp"
#include "game/cli/options.hpp"
#include "game/export/search_report.hpp"

namespace caro::cli {

// What the four kinds of `caro search` share: their options, and how their answers are printed.
class SearchRunner {
public:
    struct Task {
        puzzle::AnyProblem problem;
        Json fields = Json::object();  // added to each of its answers
    };

    // Makes the task with that number; none if the user has stopped it. Throws InputError.
    using MakeTask = std::function<std::optional<Task>(std::size_t)>;

    explicit SearchRunner(Console& console) : console_{console} {}

    void add_to(Options command);

    // Answers the tasks on all the threads, and prints in order. A bad one gets its message.
    void run(std::size_t count, const MakeTask& make_task);

    // The algorithms asked for; "all" is those that suit the problem.
    std::vector<puzzle::Algorithm> algorithms_for(const puzzle::AnyProblem& problem) const;
    bool uses_h() const;

    puzzle::Options options;
    int threads = core_count();

private:
    std::vector<std::string> answer(const Task& task, bool alone) const;
    std::string json_answer(const Task& task, const Entrant& entrant) const;
    std::string text_details(const Task& task, const Entrant& entrant) const;
    puzzle::Recording record(const Task& task, puzzle::Algorithm algorithm) const;

    Console& console_;
    std::vector<puzzle::Algorithm> algorithms_;
    bool all_algorithms_ = false;
    bool trace_ = false;
};

}  // namespace caro::cli
