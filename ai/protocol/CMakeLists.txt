caro_library(caro_protocol SOURCES brain.cpp match_settings.cpp serve.cpp PUBLIC caro_analysis PLUMBING)

add_executable(pbrain-caro main.cpp)
target_link_libraries(pbrain-caro PRIVATE caro_protocol)
