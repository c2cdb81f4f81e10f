#include "game/session/puzzle_session.hpp"
#include "game/text/review_words.hpp"
#include "game/ui/board_page.hpp"

namespace caro::ui {
namespace {

using State = PuzzleSession::State;

class PuzzleScreen final : public Screen {
public:
    explicit PuzzleScreen(Context& context)
        : context_{context}, session_{context.desk, shipped_puzzles(), context.shortest_thought} {
        session_.on_played = [this] {
            effects_.announce(context_, game(), session_.state() == State::solved);
        };
    }

    void draw(Box area) override {
        BoardPage page{area, game().size(), px(340)};
        Box& panel = page.panel;
        const float small = px(gap::small);
        draw_board(page.view);
        region("tools", panel.cut_top(px(control_height), small), [this] {
            start_tools(context_, 1);
            if (analyse_tool(context_.input)) {
                context_.analyse(game());
            }
        });
        card("task", panel.cut_top(px(120), small), [this] { draw_task(); });
        region("actions", panel.cut_bottom(px(control_height), small), [this] { draw_actions(); });
        card("list", panel, [this] { draw_list(); });
    }

private:
    const Game& game() const { return session_.game(); }

    void draw_board(const BoardView& view) {
        if (const std::optional<Cell> cell = pointer_.update(view, game(), context_.input)) {
            session_.play(*cell);
        }
        effects_.draw_position(view, game(), false);
        if (const std::optional<Cell> hint = session_.hint()) {
            draw_suggestion(view, *hint, game().to_move());
        }
        pointer_.draw(view, game(), session_.state() == State::to_move);
    }

    void draw_task() const {
        const WinPuzzle& puzzle = session_.puzzle();
        label(tr("{} to play and win in {}", letter(puzzle.moves.size() % 2 == 0 ? Side::x : Side::o),
                 puzzle.moves_to_win),
              Font::heading);
        space(-gap::tiny);
        caption(tr("Puzzle {} · {} · {}", session_.number() + 1, title(puzzle.difficulty),
                   title(puzzle.rules.variant)));
        tooltip(tr(explanation(puzzle.rules.variant)));
        if (session_.state() == State::checking) {
            draw_busy(remaining_box().min + ImVec2{px(14), px(10)}, theme().accent);
        } else if (session_.state() == State::refuted) {
            label(tr("After {} there is no forced win.", to_string(*game().last_move())), Font::bold,
                  theme().bad);
        } else if (session_.state() == State::solved) {
            label(session_.helped() ? tr("Won, with help. Try it alone later.") : tr("Solved!"), Font::bold,
                  theme().good);
        } else if (const std::optional<Cell> hint = session_.hint()) {
            label(tr("Try {}", to_string(*hint)));
        } else if (session_.moves_made() + session_.moves_left() > puzzle.moves_to_win) {
            label(tr("That still wins, though more slowly. Go on."));
        } else {
            label(session_.moves_made() == 0 ? tr("Your turn") : tr("Good. Go on."));
        }
    }

    void draw_list() {
        bool freestyle = session_.puzzle().rules.variant == Variant::freestyle;
        if (segmented(freestyle, {tr(title(Variant::caro)), tr(title(Variant::freestyle))})) {
            session_.choose_rule(freestyle ? Variant::freestyle : Variant::caro);
        }
        const std::span<const WinPuzzle> puzzles = session_.puzzles();
        const auto count = static_cast<int>(puzzles.size());
        int solved = 0;
        for (int number = 0; number < count; ++number) {
            solved += session_.mark_of(number) == PuzzleMark::solved ? 1 : 0;
        }
        caption(tr("{} of {} solved", solved, count));
        region("numbers", remaining_box(), [&] {
            constexpr int columns = 5;
            const float width = shared_width(columns);
            const bool follow = std::exchange(followed_, &session_.puzzle()) != &session_.puzzle();
            for (int number = 0, column = 0; number < count; ++number, ++column) {
                if (number == 0 || puzzles[number].difficulty != puzzles[number - 1].difficulty) {
                    label(tr(title(puzzles[number].difficulty)), Font::bold);
                    column = 0;
                } else if (column % columns != 0) {
                    ImGui::SameLine();
                }
                draw_number(number, width, follow);
            }
        });
    }

    void draw_number(int number, float width, bool follow) {
        const bool current = number == session_.number();
        const auto [clicked, box] = tile(fmt::format("#{}", number + 1), {width, px(28)},
                                         current ? Emphasis::selected : Emphasis::quiet);
        if (current && follow) {
            ImGui::SetScrollHereY();
        }
        if (ImGui::IsItemVisible()) {
            const std::optional<PuzzleMark> mark = session_.mark_of(number);
            const bool solved = mark == PuzzleMark::solved;
            draw_text(box.centre(), {0.5F, 0.5F}, solved ? icon::check : std::to_string(number + 1),
                      solved ? theme().good : theme().text);
            if (mark == PuzzleMark::tried) {
                canvas().AddCircleFilled({box.max.x - px(6), box.min.y + px(7)}, px(3), theme().bad);
            }
        }
        if (clicked) {
            session_.choose(number);
        }
    }

    void draw_actions() {
        const Input& input = context_.input;
        const State state = session_.state();
        const float third = shared_width(3);
        const auto stressed = [](bool yes) { return yes ? Emphasis::primary : Emphasis::normal; };
        if (button(
                tr("Hint"),
                {.icon = icon::hint, .width = third, .enabled = state == State::to_move, .shortcut = "H"}) ||
            input.pressed('h')) {
            session_.ask_for_hint();
        }
        ImGui::SameLine();
        if (button(tr("Try again"), {.emphasis = stressed(state == State::refuted),
                                     .width = third,
                                     .enabled = session_.moves_made() > 0,
                                     .shortcut = "R"}) ||
            input.pressed('r')) {
            session_.try_again();
        }
        ImGui::SameLine();
        if (button(tr("Next"), {.icon = icon::next,
                                .emphasis = stressed(state == State::solved),
                                .width = third,
                                .shortcut = "N"}) ||
            input.pressed('n')) {
            session_.next();
        }
    }

    Context& context_;
    PuzzleSession session_;
    BoardInput pointer_;
    MoveEffects effects_;
    const WinPuzzle* followed_ = nullptr;
};

}  // namespace

std::unique_ptr<Screen> make_puzzle_screen(Context& context) {
    return std::make_unique<PuzzleScreen>(context);
}

}  // namespace caro::ui
