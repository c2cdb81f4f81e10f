caro_library(caro_files
    SOURCES folders.cpp game_file.cpp library.cpp log.cpp pattern_cache.cpp progress.cpp saved_game.cpp
            settings.cpp stored_file.cpp stored_json.cpp text_file.cpp
    PUBLIC caro_text
    PRIVATE nlohmann_json::nlohmann_json spdlog::spdlog utf8::cpp
    PLUMBING)
