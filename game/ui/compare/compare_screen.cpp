#include "game/ui/compare/parts.hpp"

namespace caro::ui {
namespace {

class CompareScreen final : public Screen {
public:
    explicit CompareScreen(Context& context) : context_{context} {
        if (context.compare.setup().game == ComparedGame::tree) {
            tab_ = Tab::tree;  // it was opened from a file
        }
    }

    void leave() override { context_.compare.stop_race(); }

    void draw(Box area) override {
        Box bar = title_bar(context_, area, tr("Compare"));
        region("tabs", bar.cut_left(px(420)),
               [this] { segmented(tab_, {tr("Race"), tr("Tree"), tr("Evaluation")}); });
        draw_lecture_buttons(context_, bar, show_panel_);
        if (show_panel_) {
            card("position", area.cut_left(px(284), px(12)),
                 [this] { panel_.draw(tab_ == Tab::evaluation); });
        }
        if (tab_ == Tab::race) {
            race_.draw(area);
        } else if (tab_ == Tab::tree) {
            tree_.draw(area);
        } else {
            evaluation_.draw(area);
        }
    }

private:
    enum class Tab : std::uint8_t { race, tree, evaluation };

    Context& context_;
    Tab tab_ = Tab::race;
    bool show_panel_ = true;
    PositionPanel panel_{context_};
    RaceTab race_{context_};
    TreeTab tree_{context_};
    EvaluationTab evaluation_{context_};
};

}  // namespace

std::unique_ptr<Screen> make_compare_screen(Context& context) {
    return std::make_unique<CompareScreen>(context);
}

}  // namespace caro::ui
