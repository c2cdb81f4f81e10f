#include "game/text/search_words.hpp"
#include "game/ui/lab/editors.hpp"
#include "game/ui/landmarks.hpp"

namespace caro::ui {
namespace {

using puzzle::Frame;
using puzzle::TileBoard;

class TilesEditor final : public Editor {
public:
    explicit TilesEditor(Context& context) : context_{context}, lab_{context.lab} {}

    void draw_panel() override {
        if (std::exchange(texts_edition_, lab_.edition()) != lab_.edition()) {
            start_text_ = lab_.setup().tiles.text();
            goal_text_ = lab_.setup().tiles_goal.text();
            typing_error_ = {};
        }
        draw_heuristic();
        Frame frame = lab_.setup().tiles.frame;
        stepper(tr("Width"), frame.width, Frame::smallest, Frame::largest);
        stepper(tr("Height"), frame.height, Frame::smallest, Frame::largest);
        if (frame != lab_.setup().tiles.frame) {
            set_up(TileBoard::ordered(frame).shuffled(lab_.random()), TileBoard::ordered(frame));
        }
        caption(tr("The start and the goal, row by row"));
        const bool start_typed = text_field(tr("Start tiles"), start_text_);
        if (text_field(tr("Goal tiles"), goal_text_) || start_typed) {
            read_typed(start_typed);
        }
        if (!typing_error_.empty()) {
            label(tr(typing_error_), Font::small, theme().bad);
        }
        const float half = shared_width(2);
        if (button(tr("Shuffle"), {.icon = icon::random, .width = half})) {
            set_up(lab_.setup().tiles_goal.shuffled(lab_.random()), lab_.setup().tiles_goal);
        }
        ImGui::SameLine();
        if (button(tr("Hint"),
                   {.icon = icon::hint, .width = half, .enabled = !lab_.seeking_hint(), .shortcut = "H"}) ||
            context_.input.pressed('h')) {
            lab_.ask_for_hint();
        }
        if (button(tr("Move the blank"), {.width = shared_width(1)})) {
            move_blank_on();
        }
        tooltip(tr(
            "Keeps the tiles in their reading order, for an exercise that does not say where the blank is."));
        draw_table_progress(lab_);
    }

    void draw_problem() override {
        Box box = remaining_box();
        const Box footer = box.cut_bottom(px(48));
        const Box side = box.cut_right(std::min(px(160), box.width() / 4));
        const auto [width, height] = lab_.setup().tiles.frame;
        const CellGrid grid{box, width, height, px(130)};
        landmark("tiles", grid.bounds);
        slide_by_user(grid);

        const LabSetup& setup = lab_.setup();
        animation_.draw(grid, setup.tiles.tiles, setup.tiles_goal.tiles);
        if (const auto& hint = lab_.hint()) {
            const Box cell = grid.cell(hint->first % width, hint->first / width).inset(px(3));
            ImGui::GetWindowDrawList()->AddRect(cell.min, cell.max, theme().good, grid.side * 0.12F, 0,
                                                px(4));
        }
        const CellGrid goal{side, width, height, px(44)};
        draw_text({goal.bounds.centre().x, goal.bounds.min.y - px(gap::small)}, {0.5F, 1}, tr("Goal"),
                  theme().muted);
        draw_tiles(goal, setup.tiles_goal.tiles, setup.tiles_goal.tiles);
        region("status", footer, [this] { draw_status(); });
    }

private:
    void draw_heuristic() {
        std::vector<MenuEntry> entries;
        for (const puzzle::TileHeuristic heuristic : puzzle::tile_heuristic_names.values()) {
            entries.push_back({tr(title(heuristic)), tr(explanation(heuristic))});
        }
        const auto current = static_cast<int>(lab_.setup().heuristic);
        if (const int chosen =
                menu("h: " + entries[current].title, entries, {.width = shared_width(1)}, current);
            chosen >= 0) {
            lab_.edit(
                [chosen](LabSetup& setup) { setup.heuristic = static_cast<puzzle::TileHeuristic>(chosen); });
        }
    }

    void draw_status() const {
        const LabSetup& setup = lab_.setup();
        if (!setup.tiles.can_reach(setup.tiles_goal)) {
            label(tr("By parity, these tiles cannot reach the goal."), Font::bold, theme().bad);
        } else if (setup.tiles == setup.tiles_goal) {
            label(tr("Solved! Moves made: {}.", moves_), Font::bold, theme().good);
        } else if (lab_.hint()) {
            label(tr("Slide the framed tile. Moves to go that way: {}.", lab_.hint()->second), Font::bold);
        } else {
            label(tr("Moves made: {}", moves_), Font::bold);
        }
        caption(tr("Click a tile to slide it, or move the blank with the arrow keys."));
    }

    void slide_by_user(const CellGrid& grid) {
        TileBoard board = lab_.setup().tiles;
        const int blank = board.blank();
        int cell = -1;
        if (const auto hovered = grid.hovered(); hovered && ImGui::IsMouseClicked(ImGuiMouseButton_Left)) {
            cell = hovered->second * grid.columns + hovered->first;
        }
        for (int way = 0; const Key key : {Key::left, Key::up, Key::right, Key::down}) {
            cell = context_.input.claim_arrows() && context_.input.pressed(key)
                       ? board.frame.neighbours(blank)[way]
                       : cell;
            ++way;
        }
        if (cell >= 0 && board.slide(cell)) {
            moves_ = (counted_edition_ == lab_.edition() ? moves_ : 0) + board.frame.distance(blank, cell);
            lab_.edit([&](LabSetup& setup) { setup.tiles = board; });
            counted_edition_ = lab_.edition();
        }
        moves_ = counted_edition_ == lab_.edition() ? moves_ : 0;
    }

    // A start of another shape brings the plain goal of that shape with it.
    void read_typed(bool start_typed) {
        try {
            const TileBoard start = TileBoard::parse(start_text_);
            TileBoard goal = TileBoard::parse(goal_text_);
            if (start_typed && start.frame != goal.frame) {
                goal = TileBoard::ordered(start.frame);
                goal_text_ = goal.text();
            }
            [[maybe_unused]] const puzzle::Tiles legal{start, goal, puzzle::TileHeuristic::misplaced};
            set_up(start, goal);
            texts_edition_ = lab_.edition();
            typing_error_ = {};
        } catch (const InputError& error) {
            typing_error_ = error.message();
        }
    }

    void move_blank_on() {
        TileBoard board = lab_.setup().tiles;
        const int next = (board.blank() + 1) % board.frame.cells();
        std::erase(board.tiles, 0);
        board.tiles.insert(board.tiles.begin() + next, 0);
        set_up(board, lab_.setup().tiles_goal);
    }

    void set_up(const TileBoard& start, const TileBoard& goal) {
        lab_.edit([&](LabSetup& setup) {
            setup.tiles = start;
            setup.tiles_goal = goal;
        });
    }

    Context& context_;
    LabSession& lab_;
    TileAnimation animation_;
    std::string start_text_;
    std::string goal_text_;
    Message typing_error_;
    int texts_edition_ = -1;
    int moves_ = 0;
    int counted_edition_ = -1;
};

}  // namespace

std::unique_ptr<Editor> make_tiles_editor(Context& context) {
    return std::make_unique<TilesEditor>(context);
}

}  // namespace caro::ui
