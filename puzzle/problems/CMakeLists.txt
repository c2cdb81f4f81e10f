caro_library(caro_problems
    SOURCES any_problem.cpp graph_analysis.cpp graph_file.cpp grid_file.cpp min_conflicts.cpp
            pattern_automaton.cpp pattern_database.cpp tile_board.cpp tiles.cpp
    ALONE graph.cpp grid.cpp queens.cpp tiles_solve.cpp # each compiles every search, which takes long
    PUBLIC caro_search)
