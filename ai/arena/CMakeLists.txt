caro_library(caro_arena
    SOURCES child_process.cpp entrant.cpp match.cpp match_game.cpp outside_engine.cpp rating.cpp scoreboard.cpp
    PUBLIC caro_analysis
    PRIVATE Boost::filesystem $<$<PLATFORM_ID:Windows>:ws2_32>
    PLUMBING)
if(MINGW)
    # Boost.Process 1.74 uses an annotation that only Microsoft's headers define.
    set_source_files_properties(child_process.cpp PROPERTIES COMPILE_DEFINITIONS __kernel_entry=)
endif()
