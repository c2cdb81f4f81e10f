caro_library(caro_session
    SOURCES analysis_session.cpp analyst.cpp desk.cpp exercises.cpp game_keeper.cpp job.cpp lab_run.cpp
            lab_session.cpp lab_setup.cpp library_session.cpp mailbox.cpp play_session.cpp play_session_computer.cpp
            puzzle_session.cpp review_session.cpp tree_walk.cpp wait_estimator.cpp writer.cpp
    ALONE compare_session.cpp narration.cpp practice.cpp
    PUBLIC caro_export caro_files
    PRIVATE caro_arena
    PLUMBING)

foreach(graph IN ITEMS romania reopening best-first-1 best-first-2)
    string(MAKE_C_IDENTIFIER ${graph} name)
    caro_embed(caro_session assets ${name}_graph ${PROJECT_SOURCE_DIR}/assets/examples/${graph}.txt)
endforeach()
