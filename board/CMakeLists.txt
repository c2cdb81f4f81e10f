caro_library(caro_board
    SOURCES board.cpp game.cpp move_text.cpp notation.cpp opening_list.cpp psq.cpp record.cpp renju.cpp
            rules.cpp sgf_reader.cpp sgf_scanner.cpp sgf_writer.cpp
    PUBLIC caro_common)
