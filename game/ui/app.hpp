#pragma once

#include <map>

#include "game/ui/screen.hpp"

namespace caro::ui {

// The sessions and their screens: everything between an event and a frame that is ready to draw.
class App {
public:
    // The language, if there is one, outranks the settings.
    App(Window& window, Folders folders, std::optional<Language> language,
        std::chrono::milliseconds shortest_thought);

    // A game, a graph, a map or a tree: its text says which, whatever its name.
    void open(const std::filesystem::path& file);

    // Takes in what other threads have posted and the next of the input, and lays out a frame.
    void compose_frame(ImVec2 size);

    void ask_to_quit();
    bool has_quit() const { return quit_; }
    Context& context() { return context_; }

private:
    void guard_analysis();
    void apply_look(ImVec2 size);
    void handle_global_keys();
    Screen& current_screen();

    Desk desk_;
    PlaySession play_;
    AnalysisSession analysis_{desk_};
    ReviewSession review_{desk_};
    CompareSession compare_;
    LabSession lab_;
    Context context_;
    std::map<Page, std::unique_ptr<Screen>> screens_;
    Screen* shown_ = nullptr;
    Page shown_page_ = Page::home;
    std::pair<ThemeName, float> look_{};
    bool quit_ = false;
};

}  // namespace caro::ui
