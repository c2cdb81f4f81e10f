caro_library(caro_cli
    SOURCES bench.cpp cli.cpp console.cpp judge.cpp move.cpp options.cpp position_options.cpp train.cpp
    PUBLIC caro_files
    PRIVATE caro_training CLI11::CLI11 nlohmann_json::nlohmann_json
    PLUMBING)
