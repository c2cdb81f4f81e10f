caro_library(caro_cli
    SOURCES bench.cpp cli.cpp console.cpp judge.cpp move.cpp options.cpp position_options.cpp
    PUBLIC caro_files
    PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json
    PLUMBING)
