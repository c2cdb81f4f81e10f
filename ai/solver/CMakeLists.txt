caro_library(caro_solver SOURCES four_search.cpp probe.cpp solver.cpp threat_search.cpp PUBLIC caro_engine)
