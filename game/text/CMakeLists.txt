caro_library(caro_text
    SOURCES caro_words.cpp figures.cpp pseudocode.cpp review_words.cpp search_words.cpp translation.cpp
    PUBLIC caro_analysis caro_problems
    PLUMBING)
caro_embed(caro_text assets vietnamese_catalogue ${PROJECT_SOURCE_DIR}/assets/translations/vi.po)
