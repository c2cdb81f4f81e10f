find_package(Boost CONFIG REQUIRED)
find_path(HIGHWAY_INCLUDE_DIR hwy/highway.h REQUIRED)

caro_library(caro_engine
    SOURCES bench.cpp engine.cpp move_picker.cpp network/evaluator.cpp network/kernel.cpp network/network.cpp
            position.cpp search.cpp search_leaves.cpp search_root.cpp shapes.cpp tables.cpp tactics.cpp threats.cpp
            transposition_table.cpp
    PUBLIC caro_board
    PRIVATE Boost::headers)
target_include_directories(caro_engine SYSTEM PRIVATE ${HIGHWAY_INCLUDE_DIR})

caro_embed(caro_engine assets network ${PROJECT_SOURCE_DIR}/assets/networks/caro.net)
