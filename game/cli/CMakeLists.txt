caro_library(caro_cli
    SOURCES bench.cpp cli.cpp console.cpp convert.cpp judge.cpp match.cpp match_report.cpp move.cpp
            openings.cpp options.cpp position_options.cpp puzzles.cpp review.cpp search.cpp
            search_runner.cpp self_play_files.cpp solve.cpp train.cpp
    ALONE compare.cpp
    PUBLIC caro_export caro_files
    PRIVATE caro_arena caro_training CLI11::CLI11 nlohmann_json::nlohmann_json
    PLUMBING)
