caro_library(caro_export
    SOURCES chart.cpp machine.cpp race_report.cpp svg.cpp table.cpp tree_layout.cpp
    PUBLIC caro_text
    PLUMBING)
