#include "game/text/review_words.hpp"
#include "game/ui/board_page.hpp"
#include "game/ui/landmarks.hpp"

namespace caro::ui {
namespace {

ImU32 colour_of(Grade grade) {
    const ImU32 amber = blend(IM_COL32(214, 140, 10, 255), theme().text, 0.1F);
    return std::array{theme().good, theme().good, amber, blend(amber, theme().bad, 0.55F),
                      theme().bad,  theme().bad}[static_cast<int>(grade)];
}

float chance_of_x(const ReviewedMove& move) {
    return static_cast<float>(move.side == Side::x ? move.played.win_chance : 1 - move.played.win_chance);
}

// X's chance after each move, upwards from the middle. Returns the ply under a pressed mouse.
std::optional<int> draw_graph(std::span<const ReviewedMove> moves, int ply, float height) {
    ImGui::InvisibleButton("graph", {shared_width(1), height});
    landmark("graph");
    const bool pressed = ImGui::IsItemActive() && ImGui::IsMouseDown(ImGuiMouseButton_Left);
    Box box = last_item();
    const Box key = box.cut_left(px(16), px(gap::tiny));
    draw_mark(Side::x, {key.centre().x, key.min.y + px(10)}, px(18));
    draw_mark(Side::o, {key.centre().x, key.max.y - px(10)}, px(18));
    canvas().AddRectFilled(box.min, box.max, theme().control, px(4));
    box = box.inset(px(5));
    const auto count = static_cast<int>(moves.size());
    const auto point = [&](int after) {
        return ImVec2{std::lerp(box.min.x, box.max.x, static_cast<float>(after) / static_cast<float>(count)),
                      std::lerp(box.max.y, box.min.y, chance_of_x(moves[std::max(after, 1) - 1]))};
    };
    for (float x = std::floor(box.min.x); x < box.max.x; ++x) {
        const float place = std::max(x - box.min.x, 0.0F) / box.width() * static_cast<float>(count);
        const float y =
            std::lerp(point(static_cast<int>(place)).y, point(std::min(static_cast<int>(place) + 1, count)).y,
                      place - std::floor(place));
        const ImU32 ink =
            theme().stones_on_lines ? theme().muted : theme().ink[y < box.centre().y ? Side::x : Side::o];
        canvas().AddRectFilled({x, std::min(y, box.centre().y)}, {x + 1, std::max(y, box.centre().y)},
                               faded(ink, 0.25F));
    }
    canvas().AddLine({box.min.x, box.centre().y}, {box.max.x, box.centre().y}, theme().border);
    canvas().AddLine({point(ply).x, box.min.y - px(5)}, {point(ply).x, box.max.y + px(5)}, theme().accent,
                     px(2));
    for (int after = 1; after <= count; ++after) {
        canvas().AddLine(point(after - 1), point(after), theme().text, 1.5F);
    }
    for (int after = 1; after <= count; ++after) {
        if (is_bad(moves[after - 1].grade)) {
            canvas().AddCircleFilled(point(after), px(4), colour_of(moves[after - 1].grade));
        }
    }
    const float share = (ImGui::GetMousePos().x - box.min.x) / box.width();
    return pressed ? std::optional{static_cast<int>(
                         std::lround(std::clamp(share, 0.0F, 1.0F) * static_cast<float>(count)))}
                   : std::nullopt;
}

void draw_grade_badge(const BoardView& view, Cell cell, Grade grade) {
    const float side = view.cell_size();
    const ImVec2 centre = view.centre_of(cell) + ImVec2{side, -side} * 0.38F;
    canvas().AddCircleFilled(centre, side * 0.25F, colour_of(grade));
    draw_text(centre, {0.5F, 0.5F}, is_bad(grade) ? sign(grade) : icon::check, theme().surface, Font::bold,
              side * 0.36F);
}

class ReviewScreen final : public Screen {
public:
    explicit ReviewScreen(Context& context) : context_{context}, review_{context.review} {}

    void leave() override { review_.cancel(); }

    void draw(Box area) override {
        BoardPage page{area, game().size(), px(360)};
        Box& panel = page.panel;
        const float small = px(gap::small);
        draw_board(page.view);
        region("tools", panel.cut_top(px(control_height), small), [this] {
            start_tools(context_, 1);
            if (analyse_tool(context_.input)) {
                context_.analyse(review_.annotated());
            }
        });
        if (review_.moves().empty()) {
            card("progress", panel.cut_top(px(140)), [this] { draw_progress(); });
        } else if (review_.retry()) {
            region("actions", panel.cut_bottom(2 * px(control_height) + small, small),
                   [this] { draw_retry_actions(); });
            card("retry", panel, [this] { draw_retry(); });
        } else {
            card("graph", panel.cut_top(px(176), small), [this] { draw_summary(); });
            card("move", panel.cut_top(px(124), small), [this] { draw_verdict(); });
            region("actions", panel.cut_bottom(2 * px(control_height) + small, small),
                   [&] { draw_actions(page.view); });
            card("moves", panel, [this] { draw_moves(); });
        }
    }

private:
    const Game& game() const { return review_.game(); }
    const ReviewedMove* last_move() const {
        return review_.moves().empty() || game().ply() == 0 ? nullptr : &review_.moves()[game().ply() - 1];
    }

    void draw_board(const BoardView& view) {
        const std::optional<ReviewSession::Retry>& retry = review_.retry();
        if (const std::optional<Cell> cell =
                retry ? pointer_.update(view, game(), context_.input) : std::nullopt) {
            review_.attempt(*cell);
        }
        view.draw_grid();
        view.draw_position(game(), 1, 1, context_.desk.settings().move_numbers);
        draw_marks(view, review_.marks());
        const auto suggest = [&](const ReviewedMove& move) {
            draw_suggestion(view, move.best.moves.front(), move.side);
        };
        if (retry) {
            if (retry->attempt) {
                view.draw_stone(retry->attempt->move(), game().to_move());
                draw_grade_badge(view, retry->attempt->move(), retry->attempt->grade);
            } else if (retry->revealed) {
                suggest(review_.moves()[game().ply()]);
            }
            pointer_.draw(view, game(), !retry->solved() && !retry->revealed);
        } else if (const ReviewedMove* const move = last_move(); move != nullptr && is_bad(move->grade)) {
            if (show_refutation_) {
                draw_variation(view, game(), std::span{move->played.moves}.subspan(1));
            } else {
                suggest(*move);
            }
            draw_grade_badge(view, move->move(), move->grade);
        }
    }

    void draw_progress() {
        label(review_.working() ? tr("Reviewing the game") : tr("The review was stopped"), Font::heading);
        space(gap::tiny);
        progress_bar(static_cast<float>(review_.progress()));
        space(gap::tiny);
        if (button(review_.working() ? tr("Cancel") : tr("Start again"))) {
            review_.working() ? review_.cancel() : review_.restart();
        }
    }

    void draw_summary() {
        if (const std::optional<int> ply = draw_graph(review_.moves(), game().ply(), px(84))) {
            review_.go_to(*ply);
        }
        Box rows = remaining_box();
        for (const Side side : sides) {
            Box row = rows.cut_top(px(24), 0);
            draw_mark(side, row.cut_left(px(16), px(gap::small)).centre(), px(18));
            const float width = row.width() / 4;
            for (const Grade grade : {Grade::inaccuracy, Grade::mistake, Grade::blunder, Grade::missed_win}) {
                const auto count = std::ranges::count_if(review_.moves(), [&](const ReviewedMove& move) {
                    return move.side == side && move.grade == grade;
                });
                const Box cell = row.cut_left(width, 0);
                draw_text(cell.centre(), {1, 0.5F}, std::to_string(count),
                          count > 0 ? theme().text : theme().muted);
                draw_text(cell.centre() + ImVec2{px(6), 0}, {0, 0.5F}, sign(grade),
                          faded(colour_of(grade), count > 0 ? 1 : 0.4F), Font::bold);
                ImGui::SetCursorScreenPos(cell.min);
                ImGui::Dummy(cell.size());
                tooltip(tr(title(grade)));
            }
        }
    }

    void draw_verdict() {
        const ReviewedMove* const move = last_move();
        show_refutation_ = ImGui::IsWindowHovered();
        if (move == nullptr) {
            caption(tr("Step through the game, or click on the graph."));
            return;
        }
        label(fmt::format("{}. {} {} · {}", game().ply(), letter(move->side), to_string(move->move()),
                          tr(title(move->grade))),
              Font::bold, colour_of(move->grade));
        space(-gap::tiny);
        if (is_bad(move->grade)) {
            label(tr(reason(*move)), Font::small);
        } else {
            caption(game().over() ? tr(standing(game()))
                                  : tr("For {}: {}", letter(move->side), outlook(move->played)));
        }
    }

    void draw_moves() {
        const auto decorate = [this](int ply, Box box) {
            const Grade grade = review_.moves()[ply - 1].grade;
            draw_text({box.max.x - px(24), box.centre().y}, {0.5F, 0.5F}, sign(grade), colour_of(grade),
                      Font::bold);
        };
        if (const std::optional<int> ply = move_list_.draw(game(), decorate)) {
            review_.go_to(*ply);
        }
    }

    void draw_actions(const BoardView& view) {
        if (const int plies = draw_step_buttons(context_, game(), view); plies != 0) {
            review_.go_to(game().ply() + plies);
        }
        const bool any = !review_.plies_before_mistakes().empty();
        if (button(any ? tr("Retry my mistakes") : tr("No mistakes to retry"), {.icon = icon::rematch,
                                                                                .emphasis = Emphasis::primary,
                                                                                .width = shared_width(1),
                                                                                .enabled = any,
                                                                                .shortcut = "R"}) ||
            context_.input.pressed('r')) {
            review_.start_retry();
        }
    }

    void draw_retry() {
        if (!review_.retry()) {
            return;
        }
        const ReviewSession::Retry& retry = *review_.retry();
        const ReviewedMove& original = review_.moves()[game().ply()];
        label(tr("Mistake {} of {}", retry.current + 1, retry.plies.size()), Font::heading);
        label(
            tr("{} played {} here. Find a better move.", letter(original.side), to_string(original.move())));
        space();
        if (review_.working()) {
            draw_busy(remaining_box().min + ImVec2{px(14), px(10)}, theme().accent);
        } else if (retry.solved()) {
            label(tr("Yes, {} is good.", to_string(retry.attempt->move())), Font::bold, theme().good);
        } else if (retry.attempt) {
            label(tr("Not {}. Try again.", to_string(retry.attempt->move())), Font::bold, theme().bad);
        } else if (retry.revealed) {
            label(tr("The best move was {}.", to_string(original.best.moves.front())), Font::bold);
        }
        if (retry.solved() || retry.revealed) {
            caption(tr("{}: {}", to_string(original.move()), reason(original)));
        }
    }

    void draw_retry_actions() {
        const bool done = review_.retry()->solved() || review_.retry()->revealed;
        const float half = shared_width(2);
        if (button(tr("Show the answer"), {.width = half, .enabled = !done, .shortcut = "H"}) ||
            context_.input.pressed('h')) {
            review_.reveal();
        }
        ImGui::SameLine();
        if (button(
                done ? tr("Next") : tr("Skip"),
                {.emphasis = done ? Emphasis::primary : Emphasis::normal, .width = half, .shortcut = "N"}) ||
            context_.input.pressed('n')) {
            review_.next_retry();
        }
        if (button(tr("Back to the review"), {.width = shared_width(1)})) {
            review_.end_retry();
        }
    }

    Context& context_;
    ReviewSession& review_;
    BoardInput pointer_;
    MoveList move_list_;
    bool show_refutation_ = false;
};

}  // namespace

std::unique_ptr<Screen> make_review_screen(Context& context) {
    return std::make_unique<ReviewScreen>(context);
}

}  // namespace caro::ui
