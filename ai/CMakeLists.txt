add_subdirectory(classic)
add_subdirectory(engine)
add_subdirectory(analysis)
add_subdirectory(protocol)
