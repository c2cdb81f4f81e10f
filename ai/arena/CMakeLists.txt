caro_library(caro_arena
    SOURCES child_process.cpp entrant.cpp match.cpp match_game.cpp outside_engine.cpp rating.cpp scoreboard.cpp
    PUBLIC caro_analysis
    PRIVATE Boost::filesystem $<$<PLATFORM_ID:Windows>:ws2_32>
    PLUMBING)
