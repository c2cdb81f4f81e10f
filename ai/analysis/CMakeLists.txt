caro_library(caro_analysis
    SOURCES defence.cpp levels.cpp openings.cpp players.cpp puzzles.cpp review.cpp swap2.cpp threat_map.cpp
    PUBLIC caro_classic caro_engine caro_solver)

caro_embed(caro_analysis assets puzzles ${PROJECT_SOURCE_DIR}/assets/puzzles.txt)
