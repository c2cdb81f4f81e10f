find_package(OpenGL REQUIRED)

caro_library(caro_ui
    SOURCES app.cpp board_input.cpp board_page.cpp board_view.cpp context.cpp event_loop.cpp fields.cpp
            figure_view.cpp file_dialog.cpp fonts.cpp home_screen.cpp input.cpp landmarks.cpp layout.cpp
            notices.cpp picture.cpp screen.cpp settings_screen.cpp sounds.cpp table_view.cpp theme.cpp
            transport.cpp tree_view.cpp widgets.cpp window.cpp compare/compare_screen.cpp
            compare/evaluation_tab.cpp compare/position_panel.cpp compare/race_tab.cpp compare/tree_painter.cpp
            compare/tree_tab.cpp lab/boards.cpp lab/exercises_tab.cpp lab/graph_editor.cpp lab/graph_view.cpp
            lab/grid_editor.cpp lab/grid_view.cpp lab/lab_screen.cpp lab/queens_editor.cpp lab/race_tab.cpp
            lab/search_painter.cpp lab/search_tab.cpp lab/tiles_editor.cpp play/new_game_screen.cpp
            play/play_screen.cpp play/setup_panel.cpp study/analysis_screen.cpp study/engine_view.cpp
            study/library_screen.cpp study/position_editor.cpp study/puzzle_screen.cpp study/review_screen.cpp
            study/variation_tree.cpp
    PUBLIC caro_session imgui::imgui
    PRIVATE sfml-graphics sfml-window OpenGL::GL ${CMAKE_DL_LIBS}
    PLUMBING)
caro_embed(caro_ui assets window_icon ${PROJECT_SOURCE_DIR}/assets/icon/caro.png)

if(WIN32)
    target_sources(caro_ui PRIVATE speaker_windows.cpp)
    target_link_libraries(caro_ui PRIVATE winmm)
else()
    target_sources(caro_ui PRIVATE speaker_sfml.cpp)
    target_link_libraries(caro_ui PRIVATE sfml-audio)
endif()

# The fonts come from the system's packages, or from CARO_FONTS, and are compiled in.
foreach(font IN ITEMS "regular;Inter-Regular" "bold;Inter-SemiBold" "mono;JetBrainsMono-Regular" "icon;fontawesome-webfont")
    list(GET font 0 role)
    list(GET font 1 stem)
    find_file(CARO_${role}_FONT NAMES ${stem}.otf ${stem}.ttf REQUIRED
        HINTS ${CARO_FONTS} PATHS /usr NO_CMAKE_FIND_ROOT_PATH
        PATH_SUFFIXES share/fonts/opentype/inter share/fonts/truetype/inter share/fonts/truetype/jetbrains-mono
                      share/fonts/truetype/font-awesome)
    caro_embed(caro_ui assets ${role}_font ${CARO_${role}_FONT})
endforeach()

if(UNIX AND NOT APPLE)
    find_package(X11 REQUIRED)
    target_link_libraries(caro_ui PRIVATE X11::X11)
    target_compile_definitions(caro_ui PRIVATE CARO_X11)
endif()
