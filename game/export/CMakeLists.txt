caro_library(caro_export
    SOURCES bar_chart.cpp chart.cpp diagram.cpp machine.cpp race_report.cpp search_report.cpp search_tree.cpp
            svg.cpp table.cpp tree_layout.cpp
    PUBLIC caro_text
    PRECOMPILE ../text/translation.hpp ../../board/game.hpp
    PLUMBING)
