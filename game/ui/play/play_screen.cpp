#include "ai/analysis/swap2.hpp"
#include "game/files/game_file.hpp"
#include "game/files/library.hpp"
#include "game/ui/board_page.hpp"

namespace caro::ui {
namespace {

// Tenths appear when they begin to matter.
std::string clock_text(std::chrono::milliseconds left) {
    const auto ms = left.count();
    const auto seconds = (ms + 999) / 1000;
    return ms < 10'000 ? fmt::format("0:{:02}.{}", ms / 1000, ms % 1000 / 100)
                       : fmt::format("{}:{:02}", seconds / 60, seconds % 60);
}

class PlayScreen final : public Screen {
public:
    explicit PlayScreen(Context& context) : context_{context}, play_{context.play} {
        play_.on_played = [this] {
            const std::optional<Side> winner = game().over() ? game().result()->winner : std::nullopt;
            effects_.announce(context_, game(), winner && !play_.is_computer(*winner));
        };
    }

    void enter() override { play_.resume(); }
    void leave() override { play_.pause(); }

    void draw(Box area) override {
        play_.check_clock();
        BoardPage page{area, game().size(), px(340)};
        Box& panel = page.panel;
        draw_board(page.view);
        region("tools", panel.cut_top(px(control_height), px(gap::small)), [this] { draw_tools(); });
        region("actions", panel.cut_bottom(2 * px(control_height) + px(gap::small), px(gap::small)), [this] {
            draw_first_row();
            draw_second_row();
        });
        card("players", panel.cut_top(px(212), px(gap::small)), [this] { draw_players(); });
        card("moves", panel, [this] { draw_moves(); });
        draw_resign_dialog();
    }

private:
    const Game& game() const { return play_.game(); }
    bool watching() const { return play_.setup().players == Players::two_computers; }

    void draw_board(const BoardView& view) {
        // The click comes first, so that this very frame shows its stone.
        if (const std::optional<Cell> cell = pointer_.update(view, game(), context_.input)) {
            play_.play(*cell);
        }
        effects_.draw_position(view, game(), context_.desk.settings().move_numbers);
        draw_marks(view, play_.marks());
        if (const std::optional<Cell> hint = play_.hint()) {
            draw_suggestion(view, *hint, game().to_move());
        }
        pointer_.draw(view, game(), play_.awaits_person() && !play_.awaits_choice());
    }

    void draw_tools() {
        const Input& input = context_.input;
        const Settings& settings = context_.desk.settings();
        start_tools(context_, 4);
        if (analyse_tool(input)) {
            context_.analyse(play_.named_game());
        }
        if (tool(tr("Save"), icon::save, "Ctrl+S") || input.pressed_with_control('s')) {
            context_.files.save(today() + ".sgf", game_extensions(),
                                [this](const std::filesystem::path& path) {
                                    context_.desk.save_as(path, play_.named_game());
                                });
        }
        if (tool(tr("Move numbers"), icon::numbers, "N", settings.move_numbers) || input.pressed('n')) {
            context_.change_settings([](Settings& next) { next.move_numbers = !next.move_numbers; });
        }
        if (tool(tr("Sound"), settings.sound ? icon::sound : icon::muted, "M") || input.pressed('m')) {
            context_.change_settings([](Settings& next) { next.sound = !next.sound; });
        }
    }

    void draw_players() {
        Box box = remaining_box();
        for (const Side side : {play_.own_side(), opponent(play_.own_side())}) {
            draw_player(box.cut_top(px(48), px(gap::tiny)), side);
        }
        box.cut_top(0, px(gap::small));
        region("status", box, [this] { draw_status(); });
    }

    void draw_player(Box row, Side side) const {
        if (!game().over() && play_.acting_side() == side) {
            canvas().AddRectFilled(row.min, row.max, faded(theme().accent, 0.1F), px(corner_radius));
        }
        const bool has_side = play_.stage() == Stage::playing || play_.stage() == Stage::dealing;
        const ImVec2 badge = row.cut_left(px(48), 0).centre();
        if (has_side) {
            draw_mark(side, badge, px(34));
        } else {
            draw_text(badge, {0.5F, 0.5F}, "?", theme().muted, Font::heading);
        }
        const RunningScore score = play_.score();
        const std::string points = std::to_string(side == play_.own_side() ? score.wins : score.losses);
        const ImVec2 right{row.max.x - px(14), row.centre().y};
        const ImVec2 text{row.min.x, row.centre().y};
        std::string name = tr(play_.name_of(side));
        if (play_.clock().exists()) {
            name += score == RunningScore{} ? "" : " · " + points;
            draw_clock(right - ImVec2{0, px(1)}, side);
        } else {
            draw_text(right, {1, 0.5F}, points, theme().text, Font::heading);
        }
        draw_text(text, {0, 1}, name, theme().text, Font::bold);
        const std::string plays = has_side ? tr("plays {}", letter(side)) : tr("no side yet");
        draw_text(text + ImVec2{0, px(1)}, {0, 0},
                  play_.is_computer(side) ? tr(title(play_.computer_of(side))) : plays, theme().muted,
                  Font::small);
    }

    void draw_clock(ImVec2 right, Side side) const {
        const std::chrono::milliseconds left = play_.clock().left(side, play_.now());
        const bool running = play_.clock().running() == side;
        const bool low = left < std::chrono::seconds{10};
        const ImU32 calm = running ? theme().text : theme().muted;
        draw_text(right, {1, 0.5F}, clock_text(left), low ? theme().bad : calm, Font::heading);
        if (running) {
            request_frame(low ? 0.1F : static_cast<float>((left.count() - 1) % 1000 + 1) / 1000);
        }
    }

    std::string headline() const {
        const bool against_computer = play_.setup().players == Players::against_computer;
        if (const std::optional<Result>& result = game().result()) {
            if (!result->winner) {
                return tr("Draw");
            }
            return against_computer && !play_.is_computer(*result->winner)
                       ? tr("You win!")
                       : tr("{} wins", play_.name_of(*result->winner));
        }
        if (play_.thinking()) {
            return tr("Thinking");
        }
        if (play_.held()) {
            return play_.engine_failed() ? tr("The engine has failed") : tr("Paused");
        }
        if (const std::optional<Cell> hint = play_.hint()) {
            return tr("Try {}", to_string(*hint));
        }
        if (play_.stage() != Stage::playing) {
            const int offer = play_.stage() == Stage::first_offer ? swap2::first_offer : swap2::second_offer;
            return play_.awaits_choice() ? tr("Choose a side")
                                         : tr("Place stone {} of {}", game().ply() + 1, offer);
        }
        return against_computer ? tr("Your turn") : tr("{} to move", letter(game().to_move()));
    }

    void draw_status() const {
        ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, px(2)});
        label(headline(), Font::heading);
        if (play_.thinking()) {
            draw_busy({last_item().max.x + px(24), last_item().centre().y + px(3)}, theme().accent);
        }
        const std::string rules = tr(title(game().rules(), game().size()));
        const int draws = play_.score().draws;
        caption(game().over() ? tr(cause(*game().result()))
                              : rules + (draws > 0 ? tr(" · drawn: {}", draws) : ""));
        tooltip(tr(explanation(game().rules().variant)));
        const PlayerChoice& computer = play_.setup().computer;
        const std::optional<int> suggested = context_.desk.achievements().suggested_level();
        if (game().over() && play_.setup().players == Players::against_computer && suggested &&
            computer == PlayerChoice{.level = computer.level} && suggested != computer.level) {
            caption(tr("Your results suggest level {}.", *suggested));
        } else if (play_.thought()) {
            caption(excerpt(tr(effort(*play_.thought())), 48));
        }
        ImGui::PopStyleVar();
    }

    void draw_moves() {
        if (play_.stage() != Stage::playing && play_.stage() != Stage::dealing) {
            caption(
                tr("Swap2: one player places three stones. The other takes a side, or adds two and lets the "
                   "first choose. O then moves."));
        } else if (!game().can_undo() && !game().can_redo()) {
            caption(tr(explanation(game().rules().variant)));
        }
        if (const std::optional<int> ply = move_list_.draw(game())) {
            play_.go_to(*ply);
        }
    }

    // A button that also has a key.
    bool action(const std::string& name, ButtonStyle style, char key) const {
        const std::string shortcut(1, static_cast<char>(key - 'a' + 'A'));
        style.shortcut = shortcut.c_str();
        const bool chosen = button(name, style) || (style.enabled && context_.input.pressed(key));
        ImGui::SameLine();
        return chosen;
    }

    void draw_first_row() {
        if (play_.engine_failed()) {
            draw_remedies();
        } else if (play_.awaits_choice() && play_.awaits_person()) {
            draw_choices();
        } else {
            draw_undo_and_help();
        }
        ImGui::NewLine();
    }

    void draw_remedies() {
        const float half = shared_width(2);
        if (action(tr("Start it again"), {.icon = icon::rematch, .width = half}, 'g')) {
            play_.hold(false);
        }
        if (action(tr("Use our engine"), {.emphasis = Emphasis::primary, .width = half}, 'u')) {
            play_.replace_failed_engine();
        }
    }

    void draw_choices() {
        const bool may_add = play_.stage() == Stage::first_choice;
        const float width = shared_width(may_add ? 3 : 2);
        for (const Side side : sides) {
            if (action(tr("Take {}", letter(side)), {.emphasis = Emphasis::primary, .width = width},
                       side_names[side][0])) {
                play_.choose_side(side);
            }
        }
        if (may_add && action(tr("Add two"), {.width = width}, 't')) {
            play_.choose_side(std::nullopt);
        }
    }

    void draw_undo_and_help() {
        const Input& input = context_.input;
        const float third = shared_width(3);
        if (button(tr("Undo"),
                   {.icon = icon::undo, .width = third, .enabled = play_.can_undo(), .shortcut = "Ctrl+Z"}) ||
            input.pressed_with_control('z')) {
            play_.undo();
        }
        ImGui::SameLine();
        if (button(
                tr("Redo"),
                {.icon = icon::redo, .width = third, .enabled = game().can_redo(), .shortcut = "Ctrl+Y"}) ||
            input.pressed_with_control('y') || input.pressed({letter_key('z'), true, true})) {
            play_.redo();
        }
        ImGui::SameLine();
        if (game().over()) {
            if (action(tr("Review"), {.icon = icon::chart, .width = third, .enabled = game().can_undo()},
                       'v')) {
                const bool one_person = play_.setup().players == Players::against_computer;
                context_.start_review(play_.named_game(),
                                      one_person ? std::optional{play_.own_side()} : std::nullopt);
            }
        } else if (watching()) {
            if (action(tr("Step"), {.icon = icon::next, .width = third}, 's')) {
                play_.step();
            }
        } else if (play_.thinking() && !play_.awaits_person()) {
            if (action(tr("Move now"), {.icon = icon::hurry, .width = third}, 'g')) {
                play_.move_now();
            }
        } else if (action(tr("Hint"),
                          {.icon = icon::hint,
                           .width = third,
                           .enabled = play_.awaits_person() && play_.stage() == Stage::playing},
                          'h')) {
            play_.ask_for_hint();
        }
    }

    void draw_second_row() {
        const float half = shared_width(2);
        if (game().over()) {
            if (action(tr("Rematch"), {.icon = icon::rematch, .emphasis = Emphasis::primary, .width = half},
                       'r')) {
                play_.rematch();
            }
        } else if (watching()) {
            const bool held = play_.held();
            if (action(held ? tr("Go on") : tr("Pause"),
                       {.icon = held ? icon::play : icon::pause, .width = half}, 'p')) {
                play_.hold(!held);
            }
        } else if (action(tr("Resign"),
                          {.icon = icon::flag, .width = half, .enabled = play_.stage() == Stage::playing},
                          'r')) {
            asking_to_resign_ = true;
        }
        if (button(tr("New game"), {.icon = icon::plus, .width = half, .shortcut = "Ctrl+N"})) {
            context_.page = Page::new_game;
        }
    }

    void draw_resign_dialog() {
        dialog(tr("Resign this game?"), asking_to_resign_, 400, [this] {
            const float half = shared_width(2);
            asking_to_resign_ = !button(tr("Play on"), {.width = half});
            ImGui::SameLine();
            if (button(tr("Yes, resign"), {.emphasis = Emphasis::primary, .width = half})) {
                play_.resign();
                asking_to_resign_ = false;
            }
        });
    }

    Context& context_;
    PlaySession& play_;
    BoardInput pointer_;
    MoveEffects effects_;
    MoveList move_list_;
    bool asking_to_resign_ = false;
};

}  // namespace

std::unique_ptr<Screen> make_play_screen(Context& context) {
    return std::make_unique<PlayScreen>(context);
}

}  // namespace caro::ui
