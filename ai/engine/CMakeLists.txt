caro_library(caro_engine
    SOURCES bench.cpp engine.cpp move_picker.cpp network/evaluator.cpp network/network.cpp position.cpp search.cpp
            search_leaves.cpp search_root.cpp search_scores.cpp shapes.cpp tables.cpp tactics.cpp threats.cpp
            transposition_table.cpp
    ALONE network/kernel.cpp # it includes itself once for each kind of vector
    PUBLIC caro_board
    PRIVATE Boost::headers)
target_include_directories(caro_engine SYSTEM PRIVATE ${HIGHWAY_INCLUDE_DIR})

caro_embed(caro_engine assets network ${PROJECT_SOURCE_DIR}/assets/networks/caro.net)
