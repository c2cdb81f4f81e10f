caro_library(caro_problems
    SOURCES any_problem.cpp graph.cpp graph_analysis.cpp graph_file.cpp grid.cpp grid_file.cpp
            min_conflicts.cpp pattern_automaton.cpp pattern_database.cpp queens.cpp tile_board.cpp tiles.cpp
            tiles_solve.cpp
    PUBLIC caro_search)
