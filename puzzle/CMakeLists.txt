find_package(absl CONFIG REQUIRED)
find_package(Boost REQUIRED COMPONENTS thread)

add_subdirectory(search)
add_subdirectory(problems)
