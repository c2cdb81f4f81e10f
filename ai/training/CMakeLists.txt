caro_library(caro_training SOURCES fit.cpp samples.cpp self_play.cpp PUBLIC caro_analysis)
