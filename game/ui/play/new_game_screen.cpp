#include "game/text/caro_words.hpp"
#include "game/ui/board_view.hpp"
#include "game/ui/play/setup_panel.hpp"

namespace caro::ui {
namespace {

// Two open threes that cross on a forbidden cell.
void draw_double_three(ImVec2 crossing, float cell) {
    for (const ImVec2 step : {ImVec2{-1, 0}, {1, 0}, {0, -1}, {0, 1}}) {
        draw_mark(Side::x, crossing + step * cell, cell);
    }
    draw_forbidden_sign(crossing, 1.7F * cell);
}

// The three lines on which the rules differ, each with this rule's verdict from the referee.
void draw_rule_diagram(Box box, Rules rules) {
    constexpr std::array<Run, 3> examples{{{five, Mark::enemy, Mark::enemy},
                                           {five + 1, Mark::empty, Mark::empty},
                                           {five + 1, Mark::enemy, Mark::enemy}}};
    const float cell = std::floor(box.height() / examples.size());
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    canvas.AddRectFilled(box.min - ImVec2{2, 2}, box.min + ImVec2{8 * cell + 2, 3 * cell + 2}, theme().paper,
                         px(4));
    if (rules.has_forbidden_moves(Side::x)) {
        draw_double_three(box.min + ImVec2{4 * cell, 1.5F * cell}, cell);
        return;
    }
    ImVec2 centre = box.min + ImVec2{cell / 2, cell / 2};
    for (const Run run : examples) {
        for (int place = 0; place <= run.length + 1; ++place) {
            const bool end = place == 0 || place > run.length;
            if (!end || run.before == Mark::enemy) {
                draw_mark(end ? Side::o : Side::x, centre + ImVec2{cell * static_cast<float>(place), 0},
                          cell);
            }
        }
        const bool wins = rules.wins(Side::x, run);
        draw_text(centre + ImVec2{8.4F * cell, 0}, {0.5F, 0.5F}, wins ? icon::check : icon::minus,
                  wins ? theme().good : faded(theme().muted, 0.6F));
        centre.y += cell;
    }
}

class NewGameScreen final : public Screen {
public:
    explicit NewGameScreen(Context& context) : context_{context}, panel_{context, setup_} {}

    void enter() override { setup_ = context_.desk.settings().setup; }

    void draw(Box area) override {
        Box page = area.centred({px(1040), px(700)});
        title_bar(context_, page, tr("New game"));
        Box side = page.cut_right(px(390));
        card("rules", page, [this] { draw_rules(); });
        region("start", side.cut_bottom(px(control_height)), [this] { draw_start(); });
        card("players", side, [this] { panel_.draw(); });
    }

private:
    void draw_rules() {
        section(tr("Rule"));
        const float height =
            std::clamp(std::floor((remaining_box().height() - px(30)) / 6) - px(gap::small), px(62), px(84));
        for (const Variant variant : variant_names.values()) {
            const std::string name = tr(title(variant));
            auto [clicked, box] =
                tile(name, {shared_width(1), height},
                     variant == setup_.rules.variant ? Emphasis::selected : Emphasis::quiet);
            if (clicked) {
                setup_.rules.variant = variant;
            }
            const float cell = std::floor((height - px(12)) / 3);
            const Box picture = box.cut_right(10 * cell);
            draw_rule_diagram(picture.centred({picture.width(), 3 * cell}), {variant});
            const std::string detail = tr(explanation(variant));
            const float wrap = box.width() - px(12);
            const float name_height = font(Font::bold)->FontSize + px(2);
            const ImVec2 corner{
                box.min.x + px(12),
                std::floor(box.centre().y - (name_height + measure(detail, Font::small, wrap).y) / 2)};
            draw_text(corner, {}, name, theme().text, Font::bold);
            draw_paragraph(corner + ImVec2{0, name_height}, wrap, detail, theme().muted, Font::small);
        }
        draw_edge_choice(setup_.rules);
    }

    void draw_start() {
        if (button(tr("Start"), {.icon = icon::play,
                                 .emphasis = Emphasis::primary,
                                 .width = shared_width(1),
                                 .shortcut = "Ctrl+Enter"}) ||
            context_.input.pressed({Key::enter, true})) {
            setup_.own_side = setup_.players == Players::against_computer ? setup_.own_side : Side::x;
            context_.change_settings([this](Settings& settings) { settings.setup = setup_; });
            context_.play.start(setup_);
            context_.page = Page::play;
        }
    }

    Context& context_;
    GameSetup setup_;
    SetupPanel panel_;
};

}  // namespace

std::unique_ptr<Screen> make_new_game_screen(Context& context) {
    return std::make_unique<NewGameScreen>(context);
}

}  // namespace caro::ui
