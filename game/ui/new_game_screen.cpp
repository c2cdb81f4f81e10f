#include "game/session/wait_estimator.hpp"
#include "game/text/caro_words.hpp"
#include "game/text/figures.hpp"
#include "game/ui/board_view.hpp"
#include "game/ui/screen.hpp"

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
    explicit NewGameScreen(Context& context) : context_{context}, estimator_{context.desk.mailbox} {}

    void enter() override { setup_ = context_.desk.settings().setup; }

    void draw(Box area) override {
        Box page = area.centred({px(1040), px(700)});
        title_bar(context_, page, tr("New game"));
        Box side = page.cut_right(px(390));
        card("rules", page, [this] { draw_rules(); });
        region("start", side.cut_bottom(px(control_height)), [this] { draw_start(); });
        card("players", side, [this] {
            draw_opponent();
            draw_first_mover();
            draw_size();
        });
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
        ImGui::BeginDisabled(!setup_.rules.has_blocking());
        setup_.rules.edge_blocks = setup_.rules.edge_blocks && setup_.rules.has_blocking();
        toggle(tr("The edge of the board blocks too"), setup_.rules.edge_blocks);
        ImGui::EndDisabled();
    }

    void draw_opponent() {
        section(tr("Opponent"));
        segmented(setup_.against_computer, {tr("Another person"), tr("The computer")});
        if (!setup_.against_computer) {
            return;
        }
        PlayerChoice& computer = setup_.computer;
        segmented(computer.ai, {tr("Engine"), "Minimax", "Alpha-beta"});
        if (computer.ai == Ai::engine) {
            stepper(tr(title(computer)), computer.level, weakest_level, strongest_level);
            slider(tr("Level"), computer.level, weakest_level, strongest_level);
            return;
        }
        stepper(tr("Depth"), computer.depth, 1, GameSetup::deepest);
        const std::optional<double> seconds = estimator_.seconds_per_move(setup_);
        constexpr double noticeable = 0.1;
        constexpr double tedious = 30;
        const std::string wait =
            seconds < noticeable ? tr("answers at once") : tr("about {} a move", duration_text(*seconds));
        draw_text({remaining_box().min.x + measure(tr("Depth")).x + px(12), last_item().centre().y},
                  {0, 0.5F}, seconds ? wait : "…", seconds > tedious ? theme().bad : theme().muted,
                  Font::small);
        segmented(computer.classic.evaluation,
                  {tr(title(classic::Evaluation::runs)), tr(title(classic::Evaluation::longest_run))});
        caption(tr(explanation(computer.classic.evaluation)));
    }

    void draw_first_mover() {
        if (setup_.against_computer) {
            section(tr("Who starts, as X"));
            segmented(setup_.own_side, {tr("You"), tr("Computer")});
        }
    }

    void draw_size() {
        section(tr("Board"));
        stepper(tr("Width"), setup_.size.width, Size::smallest, Size::largest);
        stepper(tr("Height"), setup_.size.height, Size::smallest, Size::largest);
        constexpr std::array usual{10, 15, 20, 26};
        const std::array<std::string, 4> names{"10×10", "15×15", "20×20", "26×26"};
        const auto is_current = [this](int side) { return setup_.size == Size{side, side}; };
        int chosen = static_cast<int>(std::ranges::find_if(usual, is_current) - usual.begin());
        if (segmented(names, chosen)) {
            setup_.size = {usual[chosen], usual[chosen]};
        }
    }

    void draw_start() {
        if (button(tr("Open a game"), {.icon = icon::folder, .shortcut = "Ctrl+O"}) ||
            context_.input.pressed_with_control('o')) {
            context_.ask_to_open_game();
        }
        ImGui::SameLine();
        if (button(tr("Start"), {.icon = icon::play,
                                 .emphasis = Emphasis::primary,
                                 .width = shared_width(1),
                                 .shortcut = "Ctrl+Enter"}) ||
            context_.input.pressed({Key::enter, true})) {
            setup_.own_side = setup_.against_computer ? setup_.own_side : Side::x;
            context_.change_settings([this](Settings& settings) { settings.setup = setup_; });
            context_.play.start(setup_);
            context_.page = Page::play;
        }
    }

    Context& context_;
    GameSetup setup_;
    WaitEstimator estimator_;
};

}  // namespace

std::unique_ptr<Screen> make_new_game_screen(Context& context) {
    return std::make_unique<NewGameScreen>(context);
}

}  // namespace caro::ui
