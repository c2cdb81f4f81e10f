#include "ai/classic/runs.hpp"
#include "board/notation.hpp"
#include "game/ui/compare/parts.hpp"

namespace caro::ui {
namespace {

using classic::ScoredRun;

ImU32 ink_of(Side side) {
    return side == Side::x ? theme().accent : theme().bad;
}

float tag_size(const BoardView& view) {
    return std::min(font(Font::small)->FontSize, view.cell_size() * 0.46F);
}

void draw_term(const std::string& name, const std::string& value, Font which = Font::body) {
    draw_text({remaining_box().max.x, remaining_box().min.y}, {1, 0}, value, theme().text, which);
    label(name, which);
}

}  // namespace

void EvaluationTab::draw(Box area) {
    CompareSession& session = context_.compare;
    const Box sums = area.cut_right(px(256), px(12));
    const BoardView view{area, session.position().size(), true};
    if (const std::optional<Cell> cell = pointer_.update(view, session.position(), context_.input)) {
        session.place(*cell);
    }
    view.draw_grid();
    view.draw_position(session.position());
    draw_runs(view);
    if (show_candidates_ && !session.position().over()) {
        draw_candidates(view);
    }
    pointer_.draw(view, session.position(), true);
    card("sums", sums, [this] { draw_sums(); });
}

// A lone stone is a run in each direction, so those are added up and shown at the stone's corner.
void EvaluationTab::draw_runs(const BoardView& view) const {
    const Board& board = context_.compare.position().board();
    std::vector<std::tuple<ImVec2, classic::Score, Side>> tags;
    for (const Side side : sides) {
        std::map<std::pair<int, int>, classic::Score> singles;
        for (const ScoredRun& run : classic::scored_runs(board, side, context_.compare.setup().caro)) {
            if (run.length == 1) {
                singles[{run.first.x, run.first.y}] += run.worth;
                continue;
            }
            view.draw_line(run.first, run.last, faded(ink_of(side), 0.22F), 0.5F);
            // Between the first two stones, and off centre, so that crossing diagonals keep apart.
            const ImVec2 step = (view.centre_of(run.last) - view.centre_of(run.first)) *
                                (1 / static_cast<float>(run.length - 1));
            tags.emplace_back(view.centre_of(run.first) +
                                  step * (step.x != 0 && step.y != 0 && side == Side::o ? 0.72F : 0.5F),
                              run.worth, side);
        }
        for (const auto& [cell, worth] : singles) {
            draw_text(view.centre_of({cell.first, cell.second}) + ImVec2{0.5F, 0.54F} * view.cell_size(),
                      {1, 1}, std::to_string(worth), theme().text, Font::small, 0.8F * tag_size(view));
        }
    }
    for (const auto& [at, worth, side] : tags) {
        draw_tag(at, std::to_string(worth), ink_of(side), theme().surface, tag_size(view));
    }
}

void EvaluationTab::draw_candidates(const BoardView& view) const {
    classic::CaroGame game{context_.compare.position(), context_.compare.setup().caro};
    std::vector<std::pair<classic::Score, Cell>> scores;
    classic::Score best = -classic::infinity;
    for (const classic::Move move : game.moves()) {
        const classic::ScopedMove trial{game, move};
        scores.emplace_back(
            game.outcome() == classic::Outcome::last_mover_won ? classic::win : game.evaluate(),
            classic::CaroGame::cell_of(move));
        best = std::max(best, scores.back().first);
    }
    for (const auto& [score, cell] : scores) {
        const std::string text = score == classic::win ? tr("win") : score_text(score);
        const float size = std::min(tag_size(view), 0.9F * view.cell_size() * font(Font::small)->FontSize /
                                                        measure(text, Font::small).x);
        draw_tag(view.centre_of(cell), text, score == best ? theme().good : 0,
                 score == best ? theme().surface : theme().coordinates, size);
    }
}

void EvaluationTab::draw_sums() {
    const Game& game = context_.compare.position();
    const classic::Settings& settings = context_.compare.setup().caro;
    classic::Score h = 0;
    for (const Side side : {game.to_move(), opponent(game.to_move())}) {
        const bool is_max = side == game.to_move();
        label(is_max ? tr("{}, to move, is MAX", letter(side)) : tr("{} is MIN", letter(side)), Font::bold,
              ink_of(side));
        std::map<int, ScoredRun> by_length;
        classic::Score total = 0;
        for (const ScoredRun& run : classic::scored_runs(game.board(), side, settings)) {
            by_length[run.length].open_ends += run.open_ends;
            by_length[run.length].worth += run.worth;
            total += run.worth;
        }
        for (const auto& [length, sum] : by_length) {
            draw_term(
                settings.evaluation == classic::Evaluation::runs
                    ? tr("Ends of runs of {}: {} × {}", length, sum.open_ends, settings.weights[length - 1])
                    : tr("Longest run: {}", length),
                std::to_string(sum.worth), Font::small);
        }
        draw_term(is_max ? "h1" : "h2", std::to_string(total), Font::bold);
        ImGui::Separator();
        h += is_max ? total : -total;
    }
    label(fmt::format("h = h1 − h2 = {}", score_text(h)), Font::bold);
    if (game.over()) {
        label(tr("the game is already finished"), Font::body, theme().bad);
    }
    space();
    toggle(tr("Score each move"), show_candidates_);
    caption(
        tr("Shows h after each candidate move. The small number by a stone adds up its runs of one. Click "
           "the board to place stones."));
}

}  // namespace caro::ui
