caro_library(caro_common SOURCES message.cpp text.cpp PUBLIC fmt::fmt Threads::Threads)
