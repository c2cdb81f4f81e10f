caro_library(caro_engine
    SOURCES bench.cpp engine.cpp move_picker.cpp position.cpp search.cpp search_leaves.cpp
            search_root.cpp shapes.cpp tables.cpp tactics.cpp
            threats.cpp transposition_table.cpp weights.cpp
    PUBLIC caro_board)
