cmake_minimum_required(VERSION 3.22)
project(Caro VERSION 0.1.0 LANGUAGES CXX)

option(CARO_GUI "Build the window; without it, only the command line and the engine" ON)
option(CARO_WERROR "Treat warnings as errors" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_OPTIMIZE_DEPENDENCIES ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

find_package(fmt REQUIRED)
find_package(Threads REQUIRED)
include(cmake/Targets.cmake)

add_subdirectory(common)
add_subdirectory(board)
add_subdirectory(ai)
add_subdirectory(puzzle)
add_subdirectory(game)

# A player's machine has no GoogleTest, and needs none.
find_package(GTest CONFIG QUIET)
if(GTest_FOUND)
    enable_testing()
    add_subdirectory(tests)
endif()
