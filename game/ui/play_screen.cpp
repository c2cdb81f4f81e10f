#include "board/notation.hpp"
#include "game/files/game_file.hpp"
#include "game/text/caro_words.hpp"
#include "game/ui/board_input.hpp"
#include "game/ui/screen.hpp"

namespace caro::ui {
namespace {

class PlayScreen final : public Screen {
public:
    explicit PlayScreen(Context& context) : context_{context}, play_{context.play} {
        play_.on_played = [this] { announce_move(); };
    }

    void enter() override { play_.resume(); }
    void leave() override { play_.pause(); }

    void draw(Box area) override {
        // The board is as large as it can be, and the panel stays beside it.
        const float panel_width = px(340);
        Box room = area;
        room.cut_right(panel_width, px(20));
        const ImVec2 sheet = BoardView{room, game().size(), true}.bounds().size();
        Box page = area.centred({sheet.x + px(20) + panel_width, std::max(sheet.y, px(640))});
        Box panel = page.cut_right(panel_width, px(20));

        draw_board(BoardView{page, game().size(), true});
        region("tools", panel.cut_top(px(control_height), px(gap::small)), [this] { draw_tools(); });
        region("actions", panel.cut_bottom(2 * px(control_height) + px(gap::small), px(gap::small)),
               [this] { draw_actions(); });
        card("players", panel.cut_top(px(212), px(gap::small)), [this] { draw_players(); });
        card("moves", panel, [this] { draw_moves(); });
        draw_resign_dialog();
    }

private:
    const Game& game() const { return play_.game(); }

    void announce_move() {
        moved_at_.reset();
        if (!context_.desk.settings().sound) {
            return;
        }
        if (const std::optional<Result>& result = game().result()) {
            context_.sounds.play(result->winner && !play_.is_computer(*result->winner) ? Sound::victory
                                                                                       : Sound::defeat);
        } else {
            context_.sounds.play(game().to_move() == Side::o ? Sound::x_moves : Sound::o_moves);
        }
    }

    void draw_board(const BoardView& view) {
        // The click comes first, so that this very frame shows its stone.
        if (const std::optional<Cell> cell = pointer_.update(view, game(), context_.input)) {
            play_.play(*cell);
        }
        moved_at_ = moved_at_.value_or(ImGui::GetTime());
        view.draw_grid();
        view.draw_position(game(), std::lerp(0.3F, 1.0F, animation(*moved_at_, 0.14F)),
                           game().over() ? animation(*moved_at_ + 0.1, 0.45F) : 0,
                           context_.desk.settings().move_numbers);
        for (const LongRun& run : play_.discounted_runs()) {
            view.draw_dashes(run.cells.front(), run.cells.back(), theme().coordinates);
        }
        for (const Cell cell : play_.forbidden_cells()) {
            draw_forbidden_sign(view.centre_of(cell), view.cell_size());
        }
        if (const std::optional<Cell> hint = play_.hint()) {
            view.draw_stone(*hint, game().to_move(), 0.35F);
            view.draw_frame(*hint, theme().good);
        }
        pointer_.draw(view, game(), play_.awaits_person());
    }

    void draw_tools() {
        const Input& input = context_.input;
        const Settings& settings = context_.desk.settings();
        const auto tool = [](const std::string& name, const char* glyph, const char* shortcut,
                             bool on = false) {
            ImGui::SameLine(0, px(gap::tiny));
            return button(name, {.icon = glyph,
                                 .emphasis = on ? Emphasis::selected : Emphasis::quiet,
                                 .icon_only = true,
                                 .shortcut = shortcut});
        };
        if (button(tr("Menu"), {.icon = icon::back, .emphasis = Emphasis::quiet, .shortcut = "Esc"})) {
            context_.page = Page::home;
        }
        ImGui::SameLine();
        ImGui::Dummy({shared_width(1) - 4 * (px(control_height) + px(gap::tiny)), 0});
        if (tool(tr("Open a game"), icon::folder, "Ctrl+O") || input.pressed_with_control('o')) {
            context_.ask_to_open_game();
        }
        if (tool(tr("Save as SGF"), icon::save, "Ctrl+S") || input.pressed_with_control('s')) {
            context_.files.save(unused_game_path(context_.desk.folders),
                                [this](const auto& path) { play_.save_as(path); });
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
        for (const Side side : {play_.setup().own_side, opponent(play_.setup().own_side)}) {
            draw_player(box.cut_top(px(48), px(gap::tiny)), side);
        }
        box.cut_top(0, px(gap::small));
        region("status", box, [this] { draw_status(); });
    }

    void draw_player(Box row, Side side) const {
        if (!game().over() && game().to_move() == side) {
            ImGui::GetWindowDrawList()->AddRectFilled(row.min, row.max, faded(theme().accent, 0.1F),
                                                      px(corner_radius));
        }
        draw_mark(side, row.cut_left(px(48), 0).centre(), px(34));
        const RunningScore score = play_.score();
        const std::string points = std::to_string(side == play_.setup().own_side ? score.wins : score.losses);
        draw_text({row.max.x - px(14), row.centre().y}, {1, 0.5F}, points, theme().text, Font::heading);
        const ImVec2 text{row.min.x, row.centre().y};
        draw_text(text, {0, 1}, tr(play_.name_of(side)), theme().text, Font::bold);
        const std::string plays = tr("plays {}", letter(side));
        draw_text(text + ImVec2{0, px(1)}, {0, 0},
                  play_.is_computer(side) ? tr(title(play_.setup().computer)) : plays, theme().muted,
                  Font::small);
    }

    std::string headline() const {
        const bool against_computer = play_.setup().against_computer;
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
        if (const std::optional<Cell> hint = play_.hint()) {
            return tr("Try {}", to_string(*hint));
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
        if (play_.thought()) {
            caption(tr(effort(*play_.thought())));
        }
        ImGui::PopStyleVar();
    }

    void draw_moves() {
        std::vector<Cell> moves = game().moves();
        std::ranges::copy(game().moves_ahead(), std::back_inserter(moves));
        if (moves.empty()) {
            caption(tr(explanation(game().rules().variant)));
            return;
        }
        const bool follow = std::exchange(listed_ply_, game().ply()) != game().ply();
        const float width = shared_width(2);
        for (int ply = 1; ply <= std::ssize(moves); ++ply) {
            if (ply % 2 == 0) {
                ImGui::SameLine();
            } else if (ply > 1) {
                space(-gap::small);
            }
            const auto [clicked, box] = tile(fmt::format("{}.", ply), {width, px(28)},
                                             ply == listed_ply_ ? Emphasis::selected : Emphasis::quiet);
            const float opacity = ply <= listed_ply_ ? 1 : 0.4F;
            const float middle = box.centre().y;
            draw_text({box.min.x + px(36), middle}, {1, 0.5F}, std::to_string(ply),
                      faded(theme().muted, opacity), Font::small);
            draw_mark(ply % 2 == 1 ? game().first_to_move() : opponent(game().first_to_move()),
                      {box.min.x + px(54), middle}, px(18), opacity);
            draw_text({box.min.x + px(70), middle}, {0, 0.5F}, to_string(moves[ply - 1]),
                      faded(theme().text, opacity));
            if (follow && ply == std::max(1, listed_ply_)) {
                ImGui::SetScrollHereY();
            }
            if (clicked) {
                play_.go_to(ply);
            }
        }
    }

    void draw_actions() {
        const Input& input = context_.input;
        const float third = shared_width(3);
        const float half = shared_width(2);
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
        if (play_.thinking() && !play_.awaits_person()) {
            if (button(tr("Move now"), {.icon = icon::hurry, .width = third, .shortcut = "G"}) ||
                input.pressed('g')) {
                play_.move_now();
            }
        } else if (button(tr("Hint"), {.icon = icon::hint,
                                       .width = third,
                                       .enabled = play_.awaits_person(),
                                       .shortcut = "H"}) ||
                   input.pressed('h')) {
            play_.ask_for_hint();
        }

        if (game().over()) {
            if (button(
                    tr("Rematch"),
                    {.icon = icon::rematch, .emphasis = Emphasis::primary, .width = half, .shortcut = "R"}) ||
                input.pressed('r')) {
                play_.rematch();
            }
        } else if (button(tr("Resign"), {.icon = icon::flag, .width = half, .shortcut = "R"}) ||
                   input.pressed('r')) {
            asking_to_resign_ = true;
        }
        ImGui::SameLine();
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
    std::optional<double> moved_at_ = -1;  // none between a move and the first frame that shows it
    int listed_ply_ = -1;
    bool asking_to_resign_ = false;
};

}  // namespace

std::unique_ptr<Screen> make_play_screen(Context& context) {
    return std::make_unique<PlayScreen>(context);
}

}  // namespace caro::ui
