caro_library(caro_analysis SOURCES levels.cpp openings.cpp players.cpp PUBLIC caro_classic caro_engine)
