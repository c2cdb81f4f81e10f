caro_library(caro_classic
    SOURCES any_game.cpp caro_game.cpp classic_player.cpp estimate.cpp explicit_tree.cpp race.cpp runs.cpp
            tic_tac_toe.cpp trace.cpp
    PUBLIC caro_board)

# In a batch, g++ makes the searches a fifth slower.
set_target_properties(caro_classic PROPERTIES UNITY_BUILD OFF)
