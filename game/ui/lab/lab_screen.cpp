#include "game/text/search_words.hpp"
#include "game/ui/lab/editors.hpp"
#include "game/ui/lab/tabs.hpp"

namespace caro::ui {
namespace {

using puzzle::Algorithm;

class LabScreen final : public Screen {
public:
    explicit LabScreen(Context& context) : context_{context}, lab_{context.lab} {}

    void leave() override { lab_.stop(); }

    void draw(Box area) override {
        Box bar = title_bar(context_, area, tr("Search lab"));
        draw_lecture_buttons(context_, bar, show_panels_);
        region("tabs", bar.cut_left(std::min(px(480), bar.width())), [this] {
            if (segmented(tab_, {tr("Problem"), tr("Step by step"), tr("Race"), tr("Exercises")})) {
                lab_.stop();
            }
        });
        area.min.y -= px(gap::small);
        region("tools", area.cut_top(px(control_height), px(gap::small)), [this] { draw_tools(); });
        draw_options_dialog();
        if (tab_ == Tab::problem) {
            Editor& editor = *editors_[static_cast<int>(lab_.setup().problem)];
            card("panel", area.cut_left(px(300), px(gap::small)), [&] { editor.draw_panel(); });
            card("editor", area, [&] { editor.draw_problem(); });
        } else if (tab_ == Tab::search) {
            search_.draw(area, show_panels_);
        } else if (tab_ == Tab::race) {
            draw_lab_race(context_, area, show_panels_);
        } else {
            exercises_.draw(area);
        }
    }

private:
    enum class Tab : std::uint8_t { problem, search, race, exercises };

    void draw_tools() {
        const std::array<MenuEntry, 4> problems{
            {{tr("Sliding tiles"), tr("The 8-puzzle and its kin, from 2×2 to 5×5, with any goal.")},
             {tr("n queens"), tr("One queen to a column, so that none attacks another.")},
             {tr("A graph"), tr("Nodes with an h, and edges with costs: a road map, or your own exercise.")},
             {tr("A grid"), tr("A way around walls, on a map that you draw or a Moving AI benchmark.")}}};
        const auto current = static_cast<int>(lab_.setup().problem);
        if (const int chosen =
                menu(problems[current].title, problems, {.enabled = tab_ != Tab::exercises}, current);
            chosen >= 0) {
            lab_.edit([chosen](LabSetup& setup) { setup.problem = static_cast<LabProblem>(chosen); });
        }
        ImGui::SameLine();
        draw_example_menu();
        if (tab_ != Tab::race) {
            ImGui::SameLine();
            draw_algorithm_menu();
        }
        ImGui::SameLine();
        showing_options_ |= button(tr("Options"), {.icon = icon::settings, .icon_only = true});
        ImGui::SameLine();
        if (tab_ == Tab::search) {
            search_.draw_tools();
        } else if (tab_ == Tab::problem &&
                   button(tr("Search"), {.icon = icon::play, .emphasis = Emphasis::primary})) {
            tab_ = Tab::search;
        }
    }

    void draw_example_menu() {
        std::vector<const LabExample*> examples;
        std::vector<MenuEntry> entries;
        for (const LabExample& example : lab_examples()) {
            if (example.problem == lab_.setup().problem) {
                examples.push_back(&example);
                entries.push_back({tr(example.name), {}});
            }
        }
        if (const int chosen = menu(tr("Examples"), entries); chosen >= 0) {
            lab_.edit(examples[chosen]->apply);
        }
    }

    // Only the last algorithm is ever unsuitable, so places in the menu are the algorithms' own.
    void draw_algorithm_menu() {
        std::vector<MenuEntry> entries;
        for (const Algorithm algorithm : puzzle::algorithm_names.values()) {
            if (lab_.suits(algorithm)) {
                entries.push_back({tr(title(algorithm)), tr(explanation(algorithm))});
            }
        }
        const auto current = static_cast<int>(lab_.setup().options.algorithm);
        if (const int chosen = menu(entries[current].title, entries, {}, current); chosen >= 0) {
            lab_.edit(
                [chosen](LabSetup& setup) { setup.options.algorithm = static_cast<Algorithm>(chosen); });
        }
    }

    void draw_options_dialog() {
        dialog(tr("Options"), showing_options_, 500, [this] {
            constexpr int largest = 1'000'000;
            puzzle::Options options = lab_.setup().options;
            caption(tr("Of equal nodes in OPEN, take first"));
            segmented(options.ties, {tr("The smaller h"), tr("The older"), tr("The newer")});
            int depth = options.max_depth.value_or(0);
            number_field(tr("Depth limit (0 for none)"), depth, 0, puzzle::Options::deepest);
            options.max_depth = depth > 0 ? std::optional{depth} : std::nullopt;
            number_field(tr("M0, the most nodes in a hybrid's OPEN"), options.memory, 1, largest);
            number_field(tr("d0, where backtracking hands over"), options.d0, 0, 1000);
            number_field(tr("Sideways moves in a row"), options.sideways, 0, largest);
            number_field(tr("Jumps at most"), options.jumps, 0, largest);
            auto seed = static_cast<int>(options.seed);
            number_field(tr("Seed"), seed, 0, largest);
            options.seed = seed;
            if (options != lab_.setup().options) {
                lab_.edit([&](LabSetup& setup) { setup.options = options; });
            }
            showing_options_ =
                !button(tr("Close"), {.emphasis = Emphasis::primary, .width = shared_width(1)});
        });
    }

    Context& context_;
    LabSession& lab_;
    Tab tab_ = Tab::problem;
    bool show_panels_ = true;
    bool showing_options_ = false;
    std::array<std::unique_ptr<Editor>, 4> editors_{make_tiles_editor(context_), make_queens_editor(context_),
                                                    make_graph_editor(context_), make_grid_editor(context_)};
    SearchTab search_{context_};
    ExercisesTab exercises_{lab_};
};

}  // namespace

void draw_file_buttons(Context& context, const std::string& suggested_name,
                       const std::function<std::string()>& text) {
    const float half = shared_width(2);
    if (button(tr("Open"), {.icon = icon::folder, .width = half, .shortcut = "Ctrl+O"}) ||
        context.input.pressed_with_control('o')) {
        context.files.open({}, {".txt", ".map"}, [&context](const auto& path) { context.lab.open(path); });
    }
    ImGui::SameLine();
    if (button(tr("Save"), {.icon = icon::save, .width = half, .shortcut = "Ctrl+S"}) ||
        context.input.pressed_with_control('s')) {
        context.ask_to_export(suggested_name, text());
    }
}

void draw_table_progress(const LabSession& lab) {
    if (const std::optional<double> share = lab.building_tables()) {
        caption(tr("Building the pattern databases"));
        progress_bar(static_cast<float>(*share));
    }
}

std::unique_ptr<Screen> make_lab_screen(Context& context) {
    return std::make_unique<LabScreen>(context);
}

}  // namespace caro::ui
