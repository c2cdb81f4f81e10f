include(GoogleTest)

caro_library(caro_test_support
    SOURCES support/games.cpp support/plain_caro.cpp support/puzzles.cpp
    PUBLIC caro_classic caro_problems GTest::gmock)
target_compile_definitions(caro_test_support PUBLIC
    CARO_ASSETS="${PROJECT_SOURCE_DIR}/assets" CARO_EXAMPLES="${PROJECT_SOURCE_DIR}/assets/examples")

# caro_tests(NAME SOURCES files... LIBRARIES targets...)
function(caro_tests name)
    cmake_parse_arguments(arg "" "" "SOURCES;LIBRARIES" ${ARGN})
    add_executable(${name} ${arg_SOURCES})
    target_link_libraries(${name} PRIVATE caro_test_support GTest::gtest_main ${arg_LIBRARIES})
    target_compile_options(${name} PRIVATE $<$<AND:$<CONFIG:Release>,$<NOT:$<CXX_COMPILER_ID:MSVC>>>:-O1>)
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES)
endfunction()

caro_tests(board_tests SOURCES board/game_test.cpp board/record_test.cpp board/renju_test.cpp board/rules_test.cpp)

caro_tests(ai_tests
    SOURCES ai/analysis/coaching_test.cpp ai/analysis/levels_test.cpp ai/arena/rating_test.cpp
            ai/classic/known_answers_test.cpp ai/classic/search_test.cpp ai/engine/engine_test.cpp
            ai/engine/network_test.cpp ai/engine/position_test.cpp ai/protocol/brain_test.cpp
            ai/solver/solver_test.cpp ai/training/training_test.cpp
    LIBRARIES caro_arena caro_protocol caro_training)

caro_tests(puzzle_tests
    SOURCES puzzle/problems/problems_test.cpp puzzle/search/conformance_test.cpp puzzle/search/known_answers_test.cpp)

caro_tests(game_tests
    SOURCES game/cli/caro_commands_test.cpp game/cli/compare_test.cpp game/cli/match_test.cpp
            game/cli/records_test.cpp game/cli/search_test.cpp
            game/export/export_test.cpp game/files/files_test.cpp game/session/compare_session_test.cpp
            game/session/lab_session_test.cpp game/session/play_session_test.cpp game/session/study_test.cpp
            game/text/text_test.cpp
    LIBRARIES caro_cli caro_session nlohmann_json::nlohmann_json)
find_package(nlohmann_json REQUIRED)
target_compile_definitions(game_tests PRIVATE CARO_PBRAIN="$<TARGET_FILE:pbrain-caro>")
add_dependencies(game_tests pbrain-caro)

add_executable(classic_benchmark benchmarks/classic_benchmark.cpp)
target_link_libraries(classic_benchmark PRIVATE caro_test_support caro_training)

if(UNIX)
    # `timeout` signals the program and then its group, so this is two interruptions.
    add_test(NAME CommandLine.PrintsTheBestSoFarWhenInterrupted
        COMMAND timeout --signal=INT 2 $<TARGET_FILE:caro> move --ai minimax --depth 12 --moves h8i9 --json)
    set_tests_properties(CommandLine.PrintsTheBestSoFarWhenInterrupted PROPERTIES
        PASS_REGULAR_EXPRESSION "\"move\":" ENVIRONMENT XDG_STATE_HOME=${CMAKE_CURRENT_BINARY_DIR}/state)
    add_test(NAME Translations.CoverEveryText COMMAND ${PROJECT_SOURCE_DIR}/scripts/translations check)
endif()

if(CARO_GUI)
    find_package(PkgConfig REQUIRED)
    pkg_check_modules(imgui REQUIRED IMPORTED_TARGET imgui freetype2)
    find_package(utf8cpp REQUIRED)
    caro_tests(ui_tests SOURCES game/ui/fonts_test.cpp LIBRARIES caro_ui PkgConfig::imgui utf8::cpp)
endif()

if(CARO_GUI AND UNIX AND NOT APPLE)
    foreach(name IN ITEMS analysis bad_start compare keyboard lab puzzle_and_review tournament_play whole_game)
        add_test(NAME Display.${name}
            COMMAND xvfb-run --auto-servernum --server-args "-screen 0 1440x900x24"
                    bash ${CMAKE_CURRENT_SOURCE_DIR}/display/${name}.sh $<TARGET_FILE:caro>)
        # Two copies of xvfb-run can pick the same display.
        set_tests_properties(Display.${name} PROPERTIES RESOURCE_LOCK display LABELS display)
    endforeach()
endif()
