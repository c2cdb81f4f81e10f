caro_library(caro_engine
    SOURCES bench.cpp engine.cpp move_picker.cpp position.cpp search.cpp search_leaves.cpp search_root.cpp
            shapes.cpp tables.cpp tactics.cpp threats.cpp transposition_table.cpp weights.cpp
    PUBLIC caro_board)

foreach(family IN ITEMS caro gomoku renju_x renju_o)
    caro_embed(caro_engine assets ${family}_weights ${PROJECT_SOURCE_DIR}/assets/weights/${family}.bin)
endforeach()
