caro_library(caro_analysis
    SOURCES levels.cpp openings.cpp players.cpp swap2.cpp
    PUBLIC caro_classic caro_engine caro_solver)
