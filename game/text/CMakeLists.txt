caro_library(caro_text SOURCES caro_words.cpp figures.cpp translation.cpp PUBLIC caro_analysis PLUMBING)
caro_embed(caro_text assets vietnamese_catalogue ${PROJECT_SOURCE_DIR}/assets/translations/vi.po)
