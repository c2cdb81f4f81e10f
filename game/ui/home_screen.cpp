#include "board/notation.hpp"
#include "game/text/caro_words.hpp"
#include "game/ui/board_view.hpp"
#include "game/ui/screen.hpp"

namespace caro::ui {
namespace {

Game decorative_game() {
    Game game{{}, {10, 10}};
    for (const Cell cell : parse_cells("d4 e4 e5 c3 d5 d6 f5 c5 f6 b4 e7 g5 g7 f4 h8")) {
        game.play(cell);
    }
    return game;
}

class HomeScreen final : public Screen {
public:
    explicit HomeScreen(Context& context) : context_{context} {}

    void draw(Box area) override {
        Box page = area.inset(px(12)).centred({px(1040), px(680)});
        const Box menu = page.cut_left(px(400), px(48));
        draw_picture(page.centred({px(560), std::min(px(560), area.height() - px(104))}));
        region("menu", menu.centred({menu.width(), menu_height_}), [this] {
            draw_menu();
            menu_height_ = ImGui::GetCursorPosY();
        });

        Language language = current_language();
        region("language", area.cut_top(px(control_height)).cut_right(px(104)), [&] {
            if (segmented(language, {"EN", "VI"})) {
                context_.choose_language(language);
            }
        });
    }

private:
    void draw_menu() {
        PlaySession& play = context_.play;
        const GameSetup& setup = context_.desk.settings().setup;
        label("Caro", Font::title);
        space(-gap::small);
        label(tr("Five in a row, as played in every school notebook."), Font::body, theme().muted);
        space(gap::medium);

        const bool resumable = play.in_progress();
        if (resumable && entry(icon::play, tr("Continue"),
                               tr("Your unfinished game, at move {}", play.game().ply() + 1), true)) {
            context_.page = Page::play;
        }
        const Message opponent = std::array{Message("Two people"), title(setup.computer),
                                            Message("Two computers")}[static_cast<int>(setup.players)];
        if (entry(resumable ? icon::rematch : icon::play, tr("Play"),
                  tr("{} · {}", title(setup.rules.variant), opponent), !resumable)) {
            play.start(setup);
            context_.page = Page::play;
        }
        if (entry(icon::plus, tr("New game"), tr("Choose the rule, the board and the opponent"), false)) {
            context_.page = Page::new_game;
        }
        space();
        link_width_ = shared_width(2);
        link(Page::puzzles, icon::puzzle, tr("Puzzles"), tr("Find the forced win"));
        ImGui::SameLine();
        link(Page::analysis, icon::analyse, tr("Analysis"), tr("A free board, with the engine at your side"));
        link(Page::library, icon::book, tr("My games"), tr("Every game that you play is kept here."));
        ImGui::SameLine();
        link(Page::compare, icon::chart, tr("Compare"), tr("Minimax against alpha-beta: how much, and why"));
        link(Page::lab, icon::flask, tr("Search lab"), tr("Every classical search, step by step"));
        ImGui::SameLine();
        link(Page::settings, icon::settings, tr("Settings"), tr("Language, theme, text size and sound"));
    }

    void link(Page page, const char* glyph, const std::string& name, const std::string& detail) {
        const ImVec2 size{link_width_, px(46)};
        const ImVec2 corner = ImGui::GetCursorScreenPos();
        canvas().AddRectFilled(corner, corner + size, theme().surface, px(corner_radius));
        const auto [clicked, box] = tile(name, size, Emphasis::quiet);
        tooltip(detail);
        draw_text({box.min.x + px(28), box.centre().y}, {0.5F, 0.5F}, glyph, theme().accent);
        draw_text({box.min.x + px(56), box.centre().y}, {0, 0.5F}, name, theme().text);
        if (clicked) {
            context_.page = page;
        }
    }

    bool entry(const char* glyph, const std::string& name, const std::string& detail, bool primary) const {
        const ImVec2 size{shared_width(1), px(58)};
        const ImVec2 corner = ImGui::GetCursorScreenPos();
        ImGui::GetWindowDrawList()->AddRectFilled(corner, corner + size, theme().surface, px(corner_radius));
        const auto [clicked, box] = tile(name, size, primary ? Emphasis::primary : Emphasis::quiet);
        draw_text({box.min.x + px(28), box.centre().y}, {0.5F, 0.5F}, glyph,
                  primary ? theme().on_accent : theme().accent);
        const ImVec2 text{box.min.x + px(56), box.centre().y};
        draw_text(text, {0, 1}, name, primary ? theme().on_accent : theme().text, Font::bold);
        draw_text(text + ImVec2{0, px(2)}, {0, 0}, detail,
                  primary ? faded(theme().on_accent, 0.85F) : theme().muted, Font::small);
        return clicked || (primary && context_.input.pressed(Key::enter) && !ImGui::GetIO().NavVisible);
    }

    // The game to be continued, or else a finished one for decoration.
    void draw_picture(Box box) const {
        const Game& game = context_.play.in_progress() ? context_.play.game() : decoration_;
        const BoardView view{box, game.size(), false};
        view.draw_grid();
        view.draw_position(game, 1, 1);
    }

    Context& context_;
    Game decoration_ = decorative_game();
    float link_width_ = 0;
    float menu_height_ = FLT_MAX;
};

}  // namespace

std::unique_ptr<Screen> make_home_screen(Context& context) {
    return std::make_unique<HomeScreen>(context);
}

}  // namespace caro::ui
