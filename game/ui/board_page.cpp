#include "game/ui/board_page.hpp"

namespace caro::ui {
namespace {

BoardView fit_board(Box area, Size size, float panel_width, float gutter_width, Box& panel, Box& gutter) {
    const float beside = px(20) + panel_width + gutter_width;
    Box room = area;
    room.cut_right(beside, 0);
    const ImVec2 sheet = BoardView{room, size, true}.bounds().size();
    Box page = area.centred({sheet.x + beside, std::max(sheet.y, px(640))});
    panel = page.cut_right(panel_width, px(20));
    gutter = page.cut_left(gutter_width, 0).centred({gutter_width, sheet.y});
    return {page, size, true};
}

}  // namespace

BoardPage::BoardPage(Box area, Size size, float panel_width, float gutter_width)
    : view{fit_board(area, size, panel_width, gutter_width, panel, gutter)} {}

void start_tools(Context& context, int tools) {
    if (button(tr("Menu"), {.icon = icon::back, .emphasis = Emphasis::quiet, .shortcut = "Esc"})) {
        context.page = Page::home;
    }
    ImGui::SameLine();
    ImGui::Dummy({shared_width(1) - static_cast<float>(tools) * (px(control_height) + px(gap::tiny)), 0});
}

bool tool(const std::string& name, const char* glyph, const char* shortcut, bool on) {
    ImGui::SameLine(0, px(gap::tiny));
    return button(name, {.icon = glyph,
                         .emphasis = on ? Emphasis::selected : Emphasis::quiet,
                         .icon_only = true,
                         .shortcut = shortcut});
}

bool analyse_tool(const Input& input) {
    return tool(tr("Analyse"), icon::analyse, "A") || input.pressed('a');
}

void draw_suggestion(const BoardView& view, Cell cell, Side side) {
    view.draw_stone(cell, side, 0.35F);
    view.draw_frame(cell, theme().good);
}

void draw_marks(const BoardView& view, const BoardMarks& marks) {
    for (const LongRun& run : marks.discounted_runs) {
        view.draw_dashes(run.cells.front(), run.cells.back(), theme().coordinates);
    }
    for (const Cell cell : marks.forbidden_cells) {
        draw_forbidden_sign(view.centre_of(cell), view.cell_size());
    }
}

void draw_variation(const BoardView& view, const Game& game, std::span<const Cell> moves) {
    Side side = game.to_move();
    int number = 0;
    for (const Cell cell : moves) {
        if (game.board().is_empty(cell)) {
            view.draw_stone(cell, side, theme().stones_on_lines ? 0.6F : 0.2F);
            view.draw_number(cell, side, ++number);
        }
        side = opponent(side);
    }
}

void MoveEffects::announce(Context& context, const Game& game, bool good_news) {
    moved_at_.reset();
    if (!context.desk.settings().sound) {
        return;
    }
    if (game.over()) {
        context.sounds.play(good_news ? Sound::victory : Sound::defeat);
    } else {
        context.sounds.play(game.to_move() == Side::o ? Sound::x_moves : Sound::o_moves);
    }
}

void MoveEffects::draw_position(const BoardView& view, const Game& game, bool numbered) {
    moved_at_ = moved_at_.value_or(ImGui::GetTime());
    view.draw_grid();
    view.draw_position(game, std::lerp(0.3F, 1.0F, animation(*moved_at_, 0.14F)),
                       game.over() ? animation(*moved_at_ + 0.1, 0.45F) : 0, numbered);
}

std::optional<int> MoveList::draw(const Game& game, const Decorate& decorate) {
    std::vector<Cell> moves = game.moves();
    std::ranges::copy(game.moves_ahead(), std::back_inserter(moves));
    const bool follow = std::exchange(listed_ply_, game.ply()) != game.ply();
    const float width = shared_width(2);
    std::optional<int> chosen;
    for (int ply = 1; ply <= std::ssize(moves); ++ply) {
        if (ply % 2 == 0) {
            ImGui::SameLine();
        } else if (ply > 1) {
            space(-gap::small);
        }
        const auto [clicked, box] = tile(fmt::format("{}.", ply), {width, px(28)},
                                         ply == listed_ply_ ? Emphasis::selected : Emphasis::quiet);
        if (follow && ply == std::max(1, listed_ply_)) {
            ImGui::SetScrollHereY();
        }
        chosen = clicked ? ply : chosen;
        if (!ImGui::IsItemVisible()) {
            continue;
        }
        const float opacity = ply <= listed_ply_ || decorate ? 1 : 0.4F;
        const float middle = box.centre().y;
        draw_text({box.min.x + px(36), middle}, {1, 0.5F}, std::to_string(ply), faded(theme().muted, opacity),
                  Font::small);
        draw_mark(ply % 2 == 1 ? game.first_to_move() : opponent(game.first_to_move()),
                  {box.min.x + px(54), middle}, px(18), opacity);
        draw_text({box.min.x + px(70), middle}, {0, 0.5F}, to_string(moves[ply - 1]),
                  faded(theme().text, opacity));
        if (decorate) {
            decorate(ply, box);
        }
    }
    return chosen;
}

int draw_step_buttons(Context& context, const Game& game, const BoardView& view) {
    struct Step {
        std::string name;
        const char* glyph;
        const char* shortcut;
        Key key;
        int plies;
    };
    const bool has_arrows = context.input.claim_arrows();
    const bool over_board = ImGui::IsMouseHoveringRect(view.bounds().min, view.bounds().max, false) &&
                            !ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
    int plies = over_board ? -static_cast<int>(ImGui::GetIO().MouseWheel) : 0;
    const float width = shared_width(4);
    for (const Step& step : {Step{tr("To the start"), icon::first, "Home", Key::home, -Size::most_cells},
                             {tr("One move back"), icon::previous, "←", Key::left, -1},
                             {tr("One move on"), icon::next, "→", Key::right, 1},
                             {tr("To the end"), icon::last, "End", Key::end, Size::most_cells}}) {
        if (step.key != Key::home) {
            ImGui::SameLine();
        }
        const bool possible = step.plies < 0 ? game.can_undo() : game.can_redo();
        if (button(step.name, {.icon = step.glyph,
                               .width = width,
                               .enabled = possible,
                               .icon_only = true,
                               .shortcut = step.shortcut}) ||
            (has_arrows && context.input.pressed(step.key))) {
            plies = step.plies;
        }
    }
    return plies;
}

}  // namespace caro::ui
