#include "game/export/diagram.hpp"
#include "game/ui/study/engine_view.hpp"
#include "game/ui/study/position_editor.hpp"
#include "game/ui/study/variation_tree.hpp"

namespace caro::ui {
namespace {

class AnalysisScreen final : public Screen {
public:
    explicit AnalysisScreen(Context& context) : context_{context}, session_{context.analysis} {}

    void leave() override {
        session_.analyst.set_watched(false);
        session_.stop_proving();
        editor_.reset();
    }

    void draw(Box area) override {
        session_.analyst.set_watched(context_.window.focused() && !editor_ && !session_.proving());
        if (editor_) {
            if (!editor_->draw(context_, area)) {
                editor_.reset();
            }
            return;
        }
        BoardPage page{area, game().size(), px(360), px(22)};
        Box& panel = page.panel;
        const float small = px(gap::small);
        draw_board(page.view);
        draw_chance_bar(page.gutter.cut_left(px(12)), game(), session_.analyst.thought());
        region("tools", panel.cut_top(px(control_height), small), [&] { draw_tools(page.view); });
        region("actions", panel.cut_bottom(2 * px(control_height) + small, small),
               [&] { draw_actions(page.view); });
        if (session_.proof_status().empty()) {
            card("engine", panel.cut_top(engine_panel_height(session_.analyst), small),
                 [this] { draw_lines(); });
        } else {
            hovered_line_.reset();
            card("proof", panel.cut_top(px(140), small), [this] { draw_proof(); });
        }
        card("tree", panel, [this] { draw_tree(); });
    }

private:
    struct Command {
        std::string name;
        const char* shortcut;
        KeyPress key;
        std::function<void()> run;
    };

    const Game& game() const { return session_.game(); }

    void draw_board(const BoardView& view) {
        if (const std::optional<Cell> cell = pointer_.update(view, game(), context_.input)) {
            session_.play(*cell);
        }
        view.draw_grid();
        view.draw_position(game(), 1, 1, context_.desk.settings().move_numbers);
        draw_marks(view, session_.marks());
        if (context_.window.capturing()) {
            return;
        }
        const std::optional<Thought>& thought = session_.analyst.thought();
        const std::span<const Variation> lines =
            thought && !session_.attacker() ? thought->variations : std::span<const Variation>{};
        for (std::size_t index = 0; index < lines.size(); ++index) {
            if (index == hovered_line_ ||
                (lines[index].moves.size() > 1 && lines[index].moves.front() == pointer_.pointed())) {
                draw_variation(view, game(), lines[index].moves);
                pointer_.draw(view, game(), false);
                return;
            }
        }
        // A cell has no room for both.
        if (show_threats_) {
            draw_threats(view, session_.threats());
        } else if (!lines.empty()) {
            draw_chances_on_cells(view, *thought);
        }
        pointer_.draw(view, game(), true);
    }

    std::vector<Command> commands(const BoardView& view) {
        const auto key = [](char letter, bool control = false) {
            return KeyPress{letter_key(letter), control};
        };
        return {
            {tr("Copy the position"), "Ctrl+C", key('c', true),
             [this] { context_.copy_to_clipboard(session_.position_text()); }},
            {tr("Paste a position or a game"), "Ctrl+V", key('v', true), [this] { context_.paste_game(); }},
            {tr("Clear the board"), "C", key('c'),
             [this] { context_.analyse(Game{game().rules(), game().size()}); }},
            {tr("Rotate"), "R", key('r'), [this] { session_.transform(quarter_turn); }},
            {tr("Mirror"), "F", key('f'), [this] { session_.transform(mirror); }},
            {tr("Move numbers"), "N", key('n'),
             [this] {
                 context_.change_settings([](Settings& next) { next.move_numbers = !next.move_numbers; });
             }},
            {tr("Make this the main line"), "U", key('u'), [this] { session_.promote(); }},
            {tr("Delete this move and what follows"), "Del", {Key::erase}, [this] { session_.remove(); }},
            {tr("Play the computer from here"), "Y", key('y'), [this] { context_.play_from(game()); }},
            {tr("Export a diagram as SVG"), "D", key('d'),
             [this] {
                 context_.ask_to_export("diagram.svg", to_svg(game(), context_.desk.settings().move_numbers));
             }},
            {tr("Export a picture as PNG"), "I", key('i'), [this, sheet = view.bounds()] {
                 context_.window.capture(sheet.min, sheet.max, [this](std::string png) {
                     context_.ask_to_export("diagram.png", std::move(png));
                 });
             }}};
    }

    void draw_tools(const BoardView& view) {
        const Input& input = context_.input;
        start_tools(context_, 4);
        if (tool(tr("Set up a position"), icon::edit, "E") || input.pressed('e')) {
            context_.unless_unsaved([this] { editor_.emplace(game()); });
        }
        if (tool(tr("Open a game"), icon::folder, "Ctrl+O")) {
            context_.ask_to_open_game();
        }
        if (tool(tr("Save"), icon::save, "Ctrl+S") || input.pressed_with_control('s')) {
            context_.ask_to_save_analysis([] {});
        }
        const std::vector<Command> all = commands(view);
        std::vector<MenuEntry> entries;
        entries.reserve(all.size());
        for (const Command& command : all) {
            entries.push_back({command.name, {}, command.shortcut});
        }
        ImGui::SameLine(0, px(gap::tiny));
        const int chosen =
            menu(tr("More"), entries, {.icon = icon::more, .emphasis = Emphasis::quiet, .icon_only = true});
        for (int index = 0; index < std::ssize(all); ++index) {
            if (index == chosen || input.pressed(all[index].key)) {
                all[index].run();
            }
        }
    }

    void draw_lines() {
        const LinePointer pointer = draw_engine_panel(context_, game());
        hovered_line_ = pointer.hovered;
        if (pointer.clicked) {
            session_.play(*pointer.clicked);
        }
    }

    void draw_proof() {
        Box box = remaining_box();
        const Box bottom = box.cut_bottom(px(control_height), 0);
        label(tr(session_.proof_status()));
        if (session_.proving()) {
            draw_busy({bottom.max.x - px(20), bottom.centre().y}, theme().accent);
        }
        ImGui::SetCursorScreenPos(bottom.min);
        if (button(session_.proving() ? tr("Cancel") : tr("Back to the engine"))) {
            session_.stop_proving();
        }
    }

    void draw_tree() {
        Box box = remaining_box();
        const Box note =
            box.cut_bottom(std::clamp(box.height() * 0.35F, px(control_height), px(110)), px(gap::small));
        caption(tr("{} · {}", title(game().rules(), game().size()), Message("move {}", game().ply())));
        box.min.y = remaining_box().min.y;
        if (const std::optional<Game::NodeId> node = tree_.draw(box, game(), session_.revision())) {
            session_.go_to(*node);
        }
        ImGui::SetCursorScreenPos(note.min);
        std::string comment = game().node(game().cursor()).comment;
        ImGui::PushID(game().cursor());
        if (note_field(tr("Comment"), comment, note.height())) {
            session_.set_comment(comment);
        }
        ImGui::PopID();
    }

    void draw_actions(const BoardView& view) {
        Input& input = context_.input;
        int plies = draw_step_buttons(context_, game(), view);
        plies += static_cast<int>(input.pressed_with_control('y')) -
                 static_cast<int>(input.pressed_with_control('z'));
        if (plies != 0) {
            session_.step(plies);
        }
        if (input.claim_arrows() && (input.pressed(Key::up) || input.pressed(Key::down))) {
            session_.switch_variation(input.pressed(Key::up) ? -1 : 1);
        }
        const float third = shared_width(3);
        if (button(tr("Threats"), {.emphasis = show_threats_ ? Emphasis::selected : Emphasis::normal,
                                   .width = third,
                                   .shortcut = "T"}) ||
            input.pressed('t')) {
            show_threats_ = !show_threats_;
        }
        ImGui::SameLine();
        if (button(tr("Prove a win"), {.width = third, .enabled = !game().over(), .shortcut = "W"}) ||
            input.pressed('w')) {
            session_.prove();
        }
        ImGui::SameLine();
        const bool has_moves = game().can_undo() || game().can_redo();
        if (button(tr("Review"), {.width = third, .enabled = has_moves, .shortcut = "V"}) ||
            (has_moves && input.pressed('v'))) {
            context_.start_review(game(), std::nullopt);
        }
    }

    Context& context_;
    AnalysisSession& session_;
    BoardInput pointer_{BoardInput::Arrows::with_shift};
    VariationTree tree_;
    std::optional<PositionEditor> editor_;
    std::optional<std::size_t> hovered_line_;
    bool show_threats_ = false;
};

}  // namespace

std::unique_ptr<Screen> make_analysis_screen(Context& context) {
    return std::make_unique<AnalysisScreen>(context);
}

}  // namespace caro::ui
