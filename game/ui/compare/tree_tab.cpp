#include "game/session/narration.hpp"
#include "game/text/caro_words.hpp"
#include "game/ui/compare/parts.hpp"
#include "game/ui/compare/tree_painter.hpp"
#include "game/ui/transport.hpp"

namespace caro::ui {
namespace {

using classic::Trace;

void draw_board_of(const Trace& trace, Trace::NodeId id, Game position, Box box) {
    // A row of pruned moves has no one board: it shows its parent's.
    const std::vector<classic::Move> moves =
        trace.moves_to(trace.node(id).stands_for > 1 ? trace.node(id).parent : id);
    if (const auto* const start = std::get_if<classic::TicTacToe>(&trace.game())) {
        classic::TicTacToe game = *start;
        std::ranges::for_each(moves, [&](classic::Move move) { game.play(move); });
        draw_small_board(box, game);
    } else {
        std::ranges::for_each(moves,
                              [&](classic::Move move) { position.play(classic::CaroGame::cell_of(move)); });
        draw_small_board(box, position);
    }
}

}  // namespace

void TreeTab::draw(Box area) {
    region("tree controls", area.cut_top(px(control_height), px(12)), [this] { draw_controls(); });
    TreeWalk* const walk = context_.compare.walk();
    if (walk == nullptr) {
        shown_ = nullptr;
        card("no tree", area, [this] {
            const Message& problem = context_.compare.problem();
            problem.empty() ? caption(context_.compare.racing() ? tr("The tree waits until the race is over.")
                                                                : tr("Searching…"))
                            : label(tr(problem), Font::bold, theme().bad);
        });
        return;
    }
    if (std::exchange(shown_, &walk->trace()) != shown_) {
        view_.zoom_to(walk->all_open() ? px(26) : px(40));
        mistake_.reset();
        all_right_ = false;
    }
    const Box footer = area.cut_bottom(px(124), px(12));
    card("tree", area, [&] { draw_tree(*walk); });
    card("footer", footer, [&] { walk->practice ? draw_practice_footer(*walk) : draw_walk_footer(*walk); });
}

void TreeTab::draw_controls() {
    CompareSession& session = context_.compare;
    CompareSetup setup = session.setup();
    Box row = remaining_box();
    region("algorithm", row.cut_left(px(150)), [&] {
        std::vector<MenuEntry> entries;
        for (const classic::Algorithm algorithm : classic::algorithm_names.values()) {
            entries.push_back({tr(title(algorithm)), {}});
        }
        const auto current = static_cast<int>(setup.tree_algorithm);
        if (const int chosen = menu(entries[current].title, entries, {.width = shared_width(1)}, current);
            chosen >= 0) {
            setup.tree_algorithm = static_cast<classic::Algorithm>(chosen);
        }
    });
    if (setup.has_depth()) {
        region("depth", row.cut_left(stepper_width(tr("Depth"))),
               [&] { stepper(tr("Depth"), setup.tree_depth, 1, CompareSetup::deepest); });
    }
    session.change(setup);
    TreeWalk* const walk = session.walk();
    if (walk == nullptr) {
        return;
    }
    region("view", row, [&] {
        if (button(tr("Fit"))) {
            view_.fit();
        }
        ImGui::SameLine();
        if (button(walk->all_open() ? tr("Fold") : tr("Unfold all"), {.enabled = !walk->practice})) {
            walk->open_all(!walk->all_open());
            walk->all_open() ? view_.fit() : view_.zoom_to(px(40));
        }
        ImGui::SameLine();
        if (walk->suits_practice() &&
            button(tr("Practice"), {.icon = icon::edit,
                                    .emphasis = walk->practice ? Emphasis::selected : Emphasis::normal})) {
            walk->practice = walk->practice ? std::nullopt : std::optional{Practice{}};
            walk->open_all(true);
            walk->selected.reset();
            mistake_.reset();
            all_right_ = false;
        }
    });
}

void TreeTab::draw_tree(TreeWalk& walk) {
    const Trace& trace = walk.trace();
    Box box = remaining_box();
    draw_text({box.min.x, box.max.y}, {0, 1},
              walk.practice
                  ? tr("Squares are MAX, circles MIN. Click a node to fill it in; right-click to cut it.")
                  : tr("Squares are MAX, circles MIN. Drag, scroll to zoom, right-click to fold."),
              theme().muted, Font::small);
    box.cut_bottom(px(gap::medium), px(gap::tiny));
    if (!std::holds_alternative<classic::ExplicitTree>(trace.game())) {
        const float side = std::min(px(220), box.width() * 0.28F);
        Box column = box.cut_right(side, px(gap::small));
        draw_board_of(trace, walk.selected.value_or(walk.current()), context_.compare.position(),
                      column.cut_top(side, px(gap::tiny)));
        draw_paragraph(column.min, side, walk.selected ? tr("The selected node") : tr("The current node"),
                       theme().muted, Font::small);
    }

    const Trace::NodeId followed = mistake_ ? mistake_->node : walk.current();
    const std::optional<int> pointed =
        view_.draw("game tree", box, walk.layout(),
                   game_tree_painter(walk, mistake_ ? std::optional{mistake_->node} : std::nullopt),
                   TreeView::Focus{followed, trace.node(followed).ply}, context_.input);
    if (ImGui::IsItemHovered() && TreeView::clicked()) {
        walk.selected = pointed;
        typed_value_ = pointed && walk.practice && walk.practice->values.contains(*pointed)
                           ? std::to_string(walk.practice->values.at(*pointed))
                           : "";
        focus_on_value_ = true;
    }
    if (pointed && ImGui::IsMouseClicked(ImGuiMouseButton_Right)) {
        walk.practice ? walk.practice->toggle_cut(*pointed) : walk.fold_or_unfold(*pointed);
    }
}

void TreeTab::draw_walk_footer(TreeWalk& walk) {
    Box box = remaining_box();
    region("transport", box.cut_bottom(px(control_height), 0),
           [&] { draw_transport(walk.playback, context_.input); });
    const bool cutoff = walk.trace().steps()[walk.playback.step()].event == Trace::Event::cutoff;
    region("sentence", box, [&] {
        label(tr(narrate(walk.trace(), walk.playback.step())), cutoff ? Font::bold : Font::body,
              cutoff ? theme().bad : 0);
    });
}

void TreeTab::draw_practice_footer(TreeWalk& walk) {
    Practice& practice = *walk.practice;
    Box box = remaining_box();
    Box controls = box.cut_bottom(px(control_height), 0);
    region("check", controls.cut_right(px(130)), [&] {
        if (button(tr("Check"),
                   {.icon = icon::check, .emphasis = Emphasis::primary, .width = shared_width(1)})) {
            mistake_ = practice.first_mistake(walk.trace());
            all_right_ = !mistake_;
        }
    });
    region("answer", controls, [&] {
        if (!walk.selected) {
            return;
        }
        const Trace::NodeId id = *walk.selected;
        if (walk.trace().node(id).end > id + 1) {
            if (std::exchange(focus_on_value_, false)) {
                ImGui::SetKeyboardFocusHere();
            }
            if (text_field(tr("Value"), typed_value_, px(120))) {
                practice.set_value(id, typed_value_);
            }
            ImGui::SameLine();
        }
        if (id != Trace::root &&
            button(tr("Cut this branch"),
                   {.emphasis = practice.cuts.contains(id) ? Emphasis::selected : Emphasis::normal})) {
            practice.toggle_cut(id);
        }
    });
    region("verdict", box, [&] {
        if (mistake_) {
            label(tr(mistake_->reason), Font::body, theme().bad);
        } else if (all_right_) {
            label(tr("All correct: every value and every cut."), Font::bold, theme().good);
        } else {
            label(
                tr("Search from left to right. Give each node the best value seen under it, and cut the "
                   "branches that are skipped."));
        }
    });
}

}  // namespace caro::ui
