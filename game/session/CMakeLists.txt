caro_library(caro_session
    SOURCES desk.cpp job.cpp mailbox.cpp play_session.cpp wait_estimator.cpp writer.cpp
    PUBLIC caro_files
    PLUMBING)
