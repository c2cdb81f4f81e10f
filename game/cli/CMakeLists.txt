caro_library(caro_cli
    SOURCES bench.cpp cli.cpp compare.cpp console.cpp judge.cpp move.cpp options.cpp position_options.cpp
            search.cpp search_runner.cpp train.cpp
    PUBLIC caro_export caro_files
    PRIVATE caro_training CLI11::CLI11 nlohmann_json::nlohmann_json
    PLUMBING)
