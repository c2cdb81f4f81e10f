add_subdirectory(search)
add_subdirectory(problems)
