#pragma once

#include "game/session/exercises.hpp"
#include "game/ui/lab/grid_view.hpp"
#include "game/ui/screen.hpp"
#include "game/ui/tree_view.hpp"

// The Search lab's tabs, but for the editors.
namespace caro::ui {

// One search, step by step.
class SearchTab {
public:
    explicit SearchTab(Context& context) : context_{context}, lab_{context.lab} {}

    void draw_tools();
    void draw(Box area, bool show_panels);

private:
    void draw_export_menu(const LabRun& run);
    void draw_problem(const LabRun& run);
    void draw_tree(LabRun& run);
    void draw_panels(LabRun& run, Box area);
    void draw_list(const LabRun& run, const std::string& title, const std::vector<int>& nodes,
                   bool newest_last) const;
    void draw_footer(LabRun& run);

    Context& context_;
    LabSession& lab_;
    TreeView tree_;
    GridView grid_;
    TileAnimation tiles_;
    int shown_edition_ = -1;
    int shown_beat_ = -1;
    bool beat_changed_ = false;
};

// Several searches of one problem, side by side.
void draw_lab_race(Context& context, Box area, bool show_panel);

class ExercisesTab {
public:
    explicit ExercisesTab(LabSession& lab) : lab_{lab} {}

    void draw(Box area);

private:
    void begin();
    void draw_next_node();
    void draw_naming();
    std::string names_of(const std::vector<int>& nodes) const;

    LabSession& lab_;
    bool naming_ = false;
    int edition_ = -1;
    std::optional<NextNodeExercise> next_node_;
    std::optional<NamingExercise> name_it_;
};

}  // namespace caro::ui
