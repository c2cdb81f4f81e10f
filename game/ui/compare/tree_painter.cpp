#include "game/ui/compare/tree_painter.hpp"

#include "game/export/race_report.hpp"
#include "game/ui/landmarks.hpp"

namespace caro::ui {
namespace {

using classic::Trace;

enum class Phase : std::uint8_t { ahead, open, done, pruned };

// A win's distance does not fit in a node.
std::string short_text(classic::Score score) {
    if (classic::is_decisive(score) && std::abs(score) != classic::infinity) {
        return score > 0 ? "+W" : "−W";
    }
    return score_text(score);
}

class GameTreePainter {
public:
    GameTreePainter(const TreeWalk& walk, std::optional<Trace::NodeId> mistake)
        : walk_{walk}, trace_{walk.trace()}, mistake_{mistake} {}

    void edge(const TreeView::Spot& spot) const {
        const Phase now = phase(spot.node);
        const std::array colours{theme().border, theme().accent, theme().muted, faded(theme().border, 0.6F)};
        ImDrawList& list = *ImGui::GetWindowDrawList();
        list.AddLine(
            *spot.parent, spot.centre,
            faded(colours[static_cast<int>(now)], now != Phase::open && spot.room < px(12) ? 0.35F : 1),
            now == Phase::open ? px(3) : px(1));
        if (now == Phase::pruned && phase(trace_.node(spot.node).parent) != Phase::pruned &&
            spot.room >= px(12)) {
            const ImVec2 along = spot.centre - *spot.parent;
            const ImVec2 unit = along * (1 / std::hypot(along.x, along.y));
            for (const float shift : {-px(3), px(3)}) {
                const ImVec2 middle = *spot.parent + along * 0.55F + unit * shift;
                list.AddLine(middle + ImVec2{unit.y, -unit.x} * px(7),
                             middle - ImVec2{unit.y, -unit.x} * px(7), theme().bad, px(2));
            }
        }
    }

    void node(const TreeView::Spot& spot) const {
        const Phase now = phase(spot.node);
        const bool current = !walk_.practice && spot.node == walk_.current();
        const float radius = std::clamp(spot.room * 0.44F, current ? px(4) : 1, px(20));
        const std::array outlines{blend(theme().border, theme().muted, 0.4F), theme().accent, theme().text,
                                  theme().border};
        const ImU32 outline = outlines[static_cast<int>(now)];
        if (radius < px(4)) {
            ImGui::GetWindowDrawList()->AddRectFilled(spot.centre - ImVec2{radius, 2},
                                                      spot.centre + ImVec2{radius, 2}, outline);
            return;
        }
        if (spot.node == mistake_ || spot.node == walk_.selected) {
            draw_shape(spot, radius + px(5),
                       spot.node == mistake_ ? faded(theme().bad, 0.55F) : faded(theme().highlight, 0.8F), 0);
        }
        draw_shape(spot, radius, current ? theme().accent : theme().surface, outline);
        if (radius >= px(8)) {
            const std::array inks{theme().muted, theme().text, theme().text, faded(theme().muted, 0.55F)};
            const std::string text = value_text(spot.node, now);
            const float size =
                std::min(font(Font::bold)->FontSize, 1.7F * radius * font(Font::bold)->FontSize /
                                                         std::max(1.0F, measure(text, Font::bold).x));
            draw_text(spot.centre, {0.5F, 0.5F}, text,
                      current ? theme().on_accent : inks[static_cast<int>(now)], Font::bold,
                      std::min(size, 1.3F * radius));
            draw_notes(spot, radius, now);
            landmark(fmt::format("node {}", spot.node), Box{spot.centre, spot.centre}.inset(-radius));
        }
    }

private:
    Phase phase(Trace::NodeId id) const {
        if (walk_.practice) {
            return walk_.practice->is_cut_off(trace_, id) ? Phase::pruned : Phase::done;
        }
        if (trace_.node(id).entered > walk_.playback.step()) {
            return Phase::ahead;
        }
        if (trace_.node(id).kind == Trace::Kind::pruned) {
            return Phase::pruned;
        }
        return trace_.is_within(walk_.current(), id) ? Phase::open : Phase::done;
    }

    std::string value_text(Trace::NodeId id, Phase now) const {
        const Trace::Node& node = trace_.node(id);
        if (std::holds_alternative<classic::ExplicitTree>(trace_.game()) && node.end == id + 1) {
            return short_text(node.value);
        }
        if (walk_.practice) {
            return walk_.practice->values.contains(id) ? short_text(walk_.practice->values.at(id)) : "";
        }
        if (node.stands_for > 1) {
            return fmt::format("×{}", node.stands_for);
        }
        const std::optional<classic::Score> value = trace_.state(id, walk_.playback.step()).value;
        return value && now != Phase::ahead ? short_text(*value) : "";
    }

    void draw_shape(const TreeView::Spot& spot, float radius, ImU32 fill, ImU32 outline) const {
        ImDrawList& list = *ImGui::GetWindowDrawList();
        const Box box = Box{spot.centre, spot.centre}.inset(-radius);
        const float rounding = trace_.role(spot.node) == classic::Role::max ? radius / 4 : radius;
        list.AddRectFilled(box.min, box.max, fill, rounding);
        list.AddRect(box.min, box.max, outline, rounding, 0, 1.5F);
    }

    // The move above a node, α and β beside it, and dots below it if it is folded.
    void draw_notes(const TreeView::Spot& spot, float radius, Phase now) const {
        const Trace::Node& node = trace_.node(spot.node);
        if (!std::holds_alternative<classic::ExplicitTree>(trace_.game()) && node.stands_for == 1 &&
            radius >= px(11)) {
            draw_note(spot.centre - ImVec2{0, radius + px(10)}, 0.5F, move_name(trace_.game(), node.move),
                      theme().muted);
        }
        if (walk_.is_folded(spot.node)) {
            draw_text(spot.centre + ImVec2{0, radius}, {0.5F, 0.3F}, "…", theme().muted, Font::bold);
        }
        const bool has_room = now == Phase::done && spot.room >= 3 * radius && !walk_.is_folded(spot.node);
        if (!walk_.practice && trace_.has_windows() && node.kind == Trace::Kind::inner &&
            (now == Phase::open || has_room)) {
            const auto [alpha, beta] = trace_.state(spot.node, walk_.playback.step()).window;
            const ImU32 colour = now == Phase::open ? theme().accent : theme().muted;
            const bool beside = spot.room >= 3 * radius;
            const ImVec2 at =
                spot.centre + (beside ? ImVec2{radius + px(4), -px(8)} : ImVec2{0, radius + px(12)});
            draw_note(at, beside ? 0 : 0.5F, "α " + short_text(alpha), colour);
            draw_note(at + ImVec2{0, px(16)}, beside ? 0 : 0.5F, "β " + short_text(beta), colour);
        }
    }

    static void draw_note(ImVec2 at, float anchor, const std::string& text, ImU32 colour) {
        const ImVec2 size = measure(text, Font::small);
        const ImVec2 corner = at - ImVec2{size.x * anchor, size.y / 2};
        ImGui::GetWindowDrawList()->AddRectFilled(corner, corner + size, faded(theme().surface, 0.85F),
                                                  px(3));
        draw_text(corner, {}, text, colour, Font::small);
    }

    const TreeWalk& walk_;
    const Trace& trace_;
    std::optional<Trace::NodeId> mistake_;
};

}  // namespace

TreeView::Painter game_tree_painter(const TreeWalk& walk, std::optional<TreeWalk::NodeId> mistake) {
    const GameTreePainter painter{walk, mistake};
    return {{px(46), px(56)},
            [painter](const TreeView::Spot& spot) { painter.edge(spot); },
            [painter](const TreeView::Spot& spot) { painter.node(spot); }};
}

}  // namespace caro::ui
