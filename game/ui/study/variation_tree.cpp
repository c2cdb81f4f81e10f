#include "game/ui/study/variation_tree.hpp"

#include "board/notation.hpp"
#include "game/ui/board_view.hpp"
#include "game/ui/widgets.hpp"

namespace caro::ui {
namespace {

ImVec2 offset_of(int column, int row) {
    return {px(58) * static_cast<float>(column), px(30) * static_cast<float>(row)};
}

}  // namespace

// A variation takes the first row that is free from its own column on, so short ones share rows.
void VariationTree::lay_out(const Game& game) {
    columns_.clear();
    rows_ = 0;
    std::vector<int> next_free_row(Size::most_cells + 2);
    std::vector<Placed> waiting{{Game::root, 0, 0, 0}};
    while (!waiting.empty()) {
        Placed next = waiting.back();
        waiting.pop_back();
        int last_column = next.column;
        for (Game::NodeId id = next.node; !game.node(id).children.empty();
             id = game.node(id).children.front()) {
            ++last_column;
        }
        const std::span spanned =
            std::span{next_free_row}.subspan(next.column, last_column - next.column + 1);
        next.row = std::max(next.parent_row, std::ranges::max(spanned));
        std::ranges::fill(spanned, next.row + 1);
        if (next.column > 0) {
            next_free_row[next.column - 1] =
                std::max(next_free_row[next.column - 1], next.row + 1);  // for the stem
        }
        columns_.resize(std::max<std::size_t>(columns_.size(), last_column + 1));
        rows_ = std::max(rows_, next.row + 1);
        for (;; next = {game.node(next.node).children.front(), next.column + 1, next.row, next.row}) {
            columns_[next.column].push_back(next);
            const std::vector<Game::NodeId>& children = game.node(next.node).children;
            if (children.empty()) {
                break;
            }
            std::for_each(children.rbegin(), children.rend() - 1, [&](Game::NodeId child) {
                waiting.push_back({child, next.column + 1, 0, next.row});
            });
        }
    }
}

std::optional<Game::NodeId> VariationTree::draw(Box box, const Game& game, int revision) {
    if (std::exchange(revision_, revision) != revision) {
        lay_out(game);
    }
    ImGui::SetCursorScreenPos(box.min);
    ImGui::SetNextWindowContentSize(offset_of(static_cast<int>(columns_.size()), rows_));
    ImGui::BeginChild("tree", {box.width(), std::max(box.height(), 1.0F)}, false,
                      ImGuiWindowFlags_HorizontalScrollbar | ImGuiWindowFlags_NoNav);
    const ImVec2 origin = ImGui::GetCursorScreenPos();
    if (std::exchange(followed_, game.cursor()) != game.cursor()) {
        const Placed& cursor = *std::ranges::find(columns_[game.ply()], game.cursor(), &Placed::node);
        ImGui::SetScrollX(offset_of(cursor.column + 1, 0).x - box.width() * 0.7F);
        ImGui::SetScrollY(offset_of(0, cursor.row).y + offset_of(0, 1).y / 2 - box.height() / 2);
        request_frame();
    }
    std::optional<Game::NodeId> chosen;
    const auto top_of = [&](int row) { return origin.y + offset_of(0, row).y; };
    for (const std::vector<Placed>& column : columns_) {
        // The first node below the box is the last whose stem shows, since later ones would lie under it.
        const auto first = std::ranges::partition_point(
            column, [&](const Placed& placed) { return top_of(placed.row + 1) < box.min.y; });
        for (const Placed& placed : std::span{first, column.end()}) {
            if (draw_branch(game, placed, origin)) {
                chosen = placed.node;
            }
            if (top_of(placed.row) > box.max.y) {
                break;
            }
        }
    }
    ImGui::EndChild();
    return chosen;
}

// A node and the stem that leads to it. True if it was clicked.
bool VariationTree::draw_branch(const Game& game, const Placed& placed, ImVec2 origin) {
    const Box chip{origin + offset_of(placed.column, placed.row),
                   origin + offset_of(placed.column + 1, placed.row + 1) - ImVec2{px(6), px(4)}};
    const ImVec2 stem =
        origin + offset_of(placed.column - 1, placed.parent_row) + ImVec2{chip.width() / 2, chip.height()};
    if (!ImGui::IsRectVisible({stem.x, std::min(stem.y, chip.min.y)}, chip.max)) {
        return false;
    }
    const float middle = std::floor(chip.centre().y);
    if (placed.row != placed.parent_row) {
        canvas().AddLine(stem, {stem.x, middle}, theme().coordinates);
    }
    if (placed.column > 0) {
        canvas().AddLine({placed.row == placed.parent_row ? chip.min.x - px(6) : stem.x, middle},
                         {chip.min.x, middle}, theme().coordinates);
    }
    if (!ImGui::IsRectVisible(chip.min, chip.max)) {
        return false;  // only its stem passes through
    }
    ImGui::SetCursorScreenPos(chip.min);
    ImGui::PushID(placed.node);
    const bool clicked =
        tile(fmt::format("{}. {}", placed.column,
                         placed.column == 0 ? "" : to_string(game.node(placed.node).move)),
             chip.size(), placed.node == game.cursor() ? Emphasis::selected : Emphasis::normal)
            .clicked;
    ImGui::PopID();
    draw_node(game, placed, chip);
    return clicked;
}

void VariationTree::draw_node(const Game& game, const Placed& placed, Box box) {
    if (placed.column == 0) {
        draw_text(box.centre(), {0.5F, 0.5F}, icon::first, theme().muted);
    } else {
        draw_mark(placed.column % 2 == 1 ? game.first_to_move() : opponent(game.first_to_move()),
                  {box.min.x + px(11), box.centre().y}, px(14));
        draw_text({box.min.x + px(34), box.centre().y}, {0.5F, 0.5F}, to_string(game.node(placed.node).move),
                  theme().text, Font::small);
    }
    if (!game.node(placed.node).comment.empty()) {
        canvas().AddCircleFilled({box.max.x - px(3), box.min.y + px(4)}, px(3), theme().accent);
    }
}

}  // namespace caro::ui
