include(GoogleTest)

caro_library(caro_test_support
    SOURCES support/games.cpp support/large_inputs.cpp support/plain_caro.cpp support/puzzles.cpp
    PUBLIC caro_classic caro_problems GTest::gmock)
target_compile_definitions(caro_test_support PUBLIC
    CARO_ASSETS="${PROJECT_SOURCE_DIR}/assets" CARO_EXAMPLES="${PROJECT_SOURCE_DIR}/assets/examples")

add_subdirectory(fuzz)

# caro_test_program(NAME libraries files...)
function(caro_test_program name libraries)
    add_executable(${name} ${ARGN})
    target_link_libraries(${name} PRIVATE caro_test_support GTest::gtest_main ${libraries})
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    caro_build_quickly(${name})
    caro_build_in_batches(${name})
endfunction()

# caro_tests(NAME SOURCES files... LIBRARIES targets...)
function(caro_tests name)
    cmake_parse_arguments(arg "" "" "SOURCES;LIBRARIES" ${ARGN})
    caro_test_program(${name} "${arg_LIBRARIES}" ${arg_SOURCES})
    gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES)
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
            game/text/text_test.cpp game/cli/limits_test.cpp game/files/faults_test.cpp
            game/files/stored_formats_test.cpp fuzz/seeds_test.cpp
    LIBRARIES caro_cli caro_fuzz caro_session nlohmann_json::nlohmann_json)
set(pbrain_path CARO_PBRAIN="$<TARGET_FILE:pbrain-caro>")
target_compile_definitions(game_tests PRIVATE ${pbrain_path} CARO_TESTS="${CMAKE_CURRENT_SOURCE_DIR}")
add_dependencies(game_tests pbrain-caro)

add_executable(classic_benchmark EXCLUDE_FROM_ALL benchmarks/classic_benchmark.cpp)
target_link_libraries(classic_benchmark PRIVATE caro_test_support caro_training)

if(UNIX)
    # `timeout` signals the program and then its group, so this is two interruptions.
    add_test(NAME CommandLine.PrintsTheBestSoFarWhenInterrupted
        COMMAND timeout --signal=INT 2 $<TARGET_FILE:caro> move --ai minimax --depth 12 --moves h8i9 --json)
    set_tests_properties(CommandLine.PrintsTheBestSoFarWhenInterrupted PROPERTIES
        PASS_REGULAR_EXPRESSION "\"move\":" ENVIRONMENT XDG_STATE_HOME=${CMAKE_CURRENT_BINARY_DIR}/state)
    add_test(NAME CommandLine.SaysWhenItsOutputIsLost
        COMMAND sh -c "\"$0\" judge --moves h8 --lang en >/dev/full" $<TARGET_FILE:caro>)
    set_tests_properties(CommandLine.SaysWhenItsOutputIsLost PROPERTIES PASS_REGULAR_EXPRESSION "cannot be written"
        ENVIRONMENT XDG_STATE_HOME=${CMAKE_CURRENT_BINARY_DIR}/state)
    add_test(NAME Translations.CoverEveryText COMMAND ${PROJECT_SOURCE_DIR}/scripts/translations check)
endif()

if(CARO_GUI)
    caro_tests(ui_tests SOURCES game/ui/fonts_test.cpp LIBRARIES caro_ui utf8::cpp)
endif()

if(CARO_GUI AND NOT APPLE)
    # caro_display_test(NAME command...)
    function(caro_display_test name)
        add_test(NAME Display.${name} COMMAND xvfb-run --auto-servernum --server-args "-screen 0 1440x900x24" ${ARGN})
        # Two copies of xvfb-run can pick the same display. Mesa does not free what it sets up once.
        set_tests_properties(Display.${name} PROPERTIES RESOURCE_LOCK display LABELS display
            ENVIRONMENT "ALSOFT_DRIVERS=null;ASAN_OPTIONS=detect_leaks=0")
    endfunction()

    foreach(name IN ITEMS analysis bad_start compare keyboard lab puzzle_and_review random_input tournament_play
                          whole_game)
        caro_display_test(${name} bash ${CMAKE_CURRENT_SOURCE_DIR}/display/${name}.sh $<TARGET_FILE:caro>)
    endforeach()

    caro_library(caro_app_driver SOURCES support/app_driver.cpp PUBLIC caro_ui caro_test_support PLUMBING)
    caro_test_program(screen_tests caro_app_driver game/ui/random_commands_test.cpp)
    caro_display_test(random_commands $<TARGET_FILE:screen_tests>)

    add_executable(benchmark EXCLUDE_FROM_ALL
        benchmarks/benchmark.cpp benchmarks/commands.cpp benchmarks/protocol.cpp benchmarks/window.cpp)
    target_link_libraries(benchmark PRIVATE caro_app_driver caro_arena caro_training nlohmann_json::nlohmann_json)
    target_compile_definitions(benchmark PRIVATE CARO_PROGRAM="$<TARGET_FILE:caro>" ${pbrain_path})
    add_dependencies(benchmark caro pbrain-caro)
    caro_build_quickly(benchmark)
endif()
