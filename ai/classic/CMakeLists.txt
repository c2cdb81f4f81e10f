caro_library(caro_classic
    SOURCES caro_game.cpp classic_player.cpp estimate.cpp
    PUBLIC caro_board)
