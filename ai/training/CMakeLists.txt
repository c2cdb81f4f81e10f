caro_library(caro_training
    SOURCES batches.cpp lessons.cpp scored_game.cpp self_play.cpp
    PUBLIC caro_analysis
    PRIVATE Boost::headers)
