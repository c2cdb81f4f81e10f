#include "game/ui/lab/search_painter.hpp"

#include <unordered_set>

#include "game/text/search_words.hpp"
#include "game/text/translation.hpp"
#include "game/ui/lab/boards.hpp"
#include "game/ui/lab/graph_view.hpp"

namespace caro::ui {
namespace {

using puzzle::Recording;

class SearchPainter {
public:
    explicit SearchPainter(const LabRun& run)
        : run_{run}, beat_{run.beat()}, taken_{run.node_taken()}, focus_{run.node_in_focus()} {
        constexpr std::size_t longest_way = 2'000;
        for (int node = taken_; node != Recording::none && way_->size() < longest_way;
             node = fields(node).parent) {
            way_->insert(node);
        }
    }

    bool has_boards() const {
        return std::holds_alternative<puzzle::Tiles>(run_.problem()) ||
               std::holds_alternative<puzzle::Queens>(run_.problem());
    }
    ImVec2 roomy() const { return has_boards() ? ImVec2{px(70), px(104)} : ImVec2{px(88), px(62)}; }

    void edge(const TreeView::Spot& spot) const {
        if (fields(spot.node).made <= beat_) {
            const bool on_way = way_->contains(spot.node);
            ImGui::GetWindowDrawList()->AddLine(
                *spot.parent, spot.centre,
                on_way ? theme().accent : faded(theme().muted, spot.room < px(12) ? 0.25F : 0.6F),
                on_way ? px(2) : 1);
        }
    }

    void node(const TreeView::Spot& spot) const {
        const Recording::Node& node = fields(spot.node);
        if (node.made > beat_) {
            return;
        }
        const float scale = std::min(1.25F, spot.room / roomy().x);
        const ImVec2 half = ImVec2{roomy().x - px(6), roomy().y - px(24)} * (scale / 2);
        const Box box{spot.centre - half, spot.centre + half};
        const Standing standing = node.is_open(beat_) ? Standing::open : Standing::closed;
        const bool gone = node.gone <= beat_ && node.taken > beat_;
        ImU32 outline = standing == Standing::open ? theme().good : theme().muted;
        outline = gone ? theme().border : outline;
        outline = spot.node == taken_ ? theme().accent : outline;
        ImDrawList& canvas = *ImGui::GetWindowDrawList();
        if (scale < 0.4F) {
            const Box dot = Box{spot.centre, spot.centre}.inset(
                -std::clamp(spot.room * 0.3F, spot.node == taken_ ? px(4) : 1.5F, px(7)));
            canvas.AddRectFilled(dot.min, dot.max, outline,
                                 dot.width() > 6 && standing == Standing::open ? dot.width() : 0);
            return;
        }
        if (spot.node == focus_) {
            canvas.AddRectFilled(box.inset(-px(4)).min, box.inset(-px(4)).max, faded(theme().highlight, 0.8F),
                                 px(8));
        }
        canvas.AddRectFilled(box.min, box.max, theme().surface, px(5));
        draw_content(spot.node, box.inset(px(3) * scale), scale);
        if (gone) {
            canvas.AddRectFilled(box.min, box.max, faded(theme().surface, 0.5F), px(5));
        }
        canvas.AddRect(box.min, box.max, outline, px(5), 0, spot.node == taken_ ? 2.5F : 1.2F);
        const float size = std::max(px(11), px(14) * std::min(scale, 1.0F));
        if (node.is_repeat()) {
            draw_tag({box.centre().x, box.min.y - size * 0.3F}, tr("repeat"), theme().surface, theme().bad,
                     size);
        } else if (node.visit > 0 && node.taken <= beat_) {
            draw_tag({box.min.x + px(4), box.min.y - size * 0.2F}, std::to_string(node.visit), theme().accent,
                     theme().on_accent, size);
        }
    }

private:
    const Recording::Node& fields(int node) const { return run_.recording().nodes()[node]; }

    void draw_content(int id, Box box, float scale) const {
        const puzzle::AnyProblem& problem = run_.problem();
        const Recording::Node& node = fields(id);
        const auto draw_fitted = [&](ImVec2 at, const std::string& text, ImU32 colour, Font which) {
            const float size = std::min(
                px(15) * scale, font(which)->FontSize * box.width() / std::max(1.0F, measure(text, which).x));
            draw_text(at, {0.5F, 0.5F}, text, colour, which, size);
        };
        draw_fitted(box.cut_bottom(px(15) * scale, 0).centre(),
                    fmt::format("{}+{}={}", figure_text(problem, node.g), figure_text(problem, node.h),
                                figure_text(problem, node.g + node.h)),
                    theme().muted, Font::small);
        const puzzle::Code state = run_.recording().state(id);
        if (const auto* const tiles = std::get_if<puzzle::Tiles>(&problem)) {
            draw_tiles({box, tiles->frame().width, tiles->frame().height}, state, tiles->goal_board().tiles);
        } else if (has_boards()) {
            draw_queens({box, static_cast<int>(state.size()), static_cast<int>(state.size())}, state, false);
        } else {
            draw_fitted(box.centre(), excerpt(state_name(problem, state), 20), theme().text, Font::bold);
        }
    }

    const LabRun& run_;
    int beat_;
    int taken_;
    int focus_;
    std::shared_ptr<std::unordered_set<int>> way_ = std::make_shared<std::unordered_set<int>>();
};

}  // namespace

TreeView::Painter search_tree_painter(const LabRun& run) {
    const SearchPainter painter{run};
    return {painter.roomy(), [painter](const TreeView::Spot& spot) { painter.edge(spot); },
            [painter](const TreeView::Spot& spot) { painter.node(spot); }};
}

}  // namespace caro::ui
