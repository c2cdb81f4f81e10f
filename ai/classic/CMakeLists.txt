caro_library(caro_classic
    # In a batch, g++ makes the searches a fifth slower.
    ALONE any_game.cpp caro_game.cpp classic_player.cpp estimate.cpp explicit_tree.cpp race.cpp runs.cpp
          tic_tac_toe.cpp trace.cpp
    PUBLIC caro_board)
