caro_library(caro_export
    SOURCES bar_chart.cpp chart.cpp diagram.cpp machine.cpp search_report.cpp search_tree.cpp
            svg.cpp table.cpp tree_layout.cpp
    ALONE race_report.cpp
    PUBLIC caro_text
    PLUMBING)
