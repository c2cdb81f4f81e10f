#pragma once

#include "game/ui/lab/grid_view.hpp"
#include "game/ui/screen.hpp"

// The Problem tab: for each problem, a panel of controls and the problem itself to edit directly.
namespace caro::ui {

class Editor {
public:
    virtual ~Editor() = default;

    // Each fills the current region.
    virtual void draw_panel() = 0;
    virtual void draw_problem() = 0;
};

std::unique_ptr<Editor> make_tiles_editor(Context& context);
std::unique_ptr<Editor> make_queens_editor(Context& context);
std::unique_ptr<Editor> make_graph_editor(Context& context);
std::unique_ptr<Editor> make_grid_editor(Context& context);

// Open and Save side by side, for a graph or a map.
void draw_file_buttons(Context& context, const std::string& suggested_name,
                       const std::function<std::string()>& text);

// While pattern databases are being built.
void draw_table_progress(const LabSession& lab);

}  // namespace caro::ui
