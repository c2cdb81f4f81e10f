caro_library(caro_session
    SOURCES compare_session.cpp desk.cpp exercises.cpp job.cpp lab_run.cpp lab_session.cpp lab_setup.cpp
            mailbox.cpp narration.cpp play_session.cpp practice.cpp tree_walk.cpp wait_estimator.cpp
            writer.cpp
    PUBLIC caro_export caro_files
    PLUMBING)

foreach(graph IN ITEMS romania reopening best-first-1 best-first-2)
    string(MAKE_C_IDENTIFIER ${graph} name)
    caro_embed(caro_session assets ${name}_graph ${PROJECT_SOURCE_DIR}/assets/examples/${graph}.txt)
endforeach()
