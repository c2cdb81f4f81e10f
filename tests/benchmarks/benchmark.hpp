#pragma once

#include <string>
#include <vector>

#include <sys/types.h>

#include "game/export/table.hpp"
#include "tests/support/user_files.hpp"

namespace caro::benchmark {

using Arguments = std::vector<std::string>;
using testing::UserFiles;

struct Run {
    double seconds;
    double megabytes;  // resident, at the peak
    int status;
    std::string output;
};

// Starts `caro` as the user of `files`, with its output going to the file "output" there.
pid_t launch(const UserFiles& files, const Arguments& arguments, const Arguments& variables = {});

// Under a cap on address space and on processor time, if `capped`.
Run run(const UserFiles& files, const Arguments& arguments, bool capped = false);

double median(std::vector<double> figures);
std::string milliseconds(double seconds);
void print(const Table& table);

// Each prints its tables.
void time_commands();
void time_searches();
void time_refusals();
void time_protocol(const Arguments& peers);
void time_window();

}  // namespace caro::benchmark
