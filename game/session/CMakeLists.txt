caro_library(caro_session
    SOURCES compare_session.cpp desk.cpp job.cpp mailbox.cpp narration.cpp play_session.cpp practice.cpp
            tree_walk.cpp wait_estimator.cpp writer.cpp
    PUBLIC caro_export caro_files
    PLUMBING)
