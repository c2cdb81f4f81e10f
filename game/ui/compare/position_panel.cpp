#include "game/text/caro_words.hpp"
#include "game/ui/compare/parts.hpp"

namespace caro::ui {
namespace {

std::optional<Cell> clicked_cell(const BoardView& view) {
    const std::optional<Cell> cell = view.hovered_cell();
    return ImGui::IsMouseClicked(ImGuiMouseButton_Left) ? cell : std::nullopt;
}

Box square_item() {
    ImGui::Dummy({shared_width(1), shared_width(1)});
    return last_item();
}

}  // namespace

std::optional<Cell> draw_small_board(Box box, const Game& game) {
    const BoardView view{box, game.size(), false};
    view.draw_grid();
    view.draw_position(game);
    return clicked_cell(view);
}

std::optional<Cell> draw_small_board(Box box, const classic::TicTacToe& game) {
    const BoardView view{box, classic::TicTacToe::size, false};
    view.draw_grid();
    for (int move = 0; move < classic::TicTacToe::size.cells(); ++move) {
        if (const Cell cell = classic::TicTacToe::cell_of(static_cast<classic::Move>(move)); game.at(cell)) {
            view.draw_stone(cell, *game.at(cell));
        }
    }
    return clicked_cell(view);
}

void PositionPanel::draw(bool beside_evaluation) {
    CompareSetup setup = context_.compare.setup();
    if (beside_evaluation) {
        setup.game = ComparedGame::caro;
    } else {
        segmented(setup.game, {"Caro", tr("Tic-tac-toe"), tr("Typed")});
    }
    if (setup.game == ComparedGame::caro) {
        draw_caro(setup, !beside_evaluation);
    } else if (setup.game == ComparedGame::tic_tac_toe) {
        draw_tic_tac_toe(setup);
    } else {
        draw_tree(setup);
    }
    context_.compare.change(setup);
    if (const std::function<void()> command = std::exchange(command_, {})) {
        command();
    }
}

void PositionPanel::draw_caro(CompareSetup& setup, bool with_board) {
    CompareSession& session = context_.compare;
    if (const std::optional<Cell> cell =
            with_board ? draw_small_board(square_item(), session.position()) : std::nullopt) {
        command_ = [&session, cell] { session.place(*cell); };
    }
    std::vector<MenuEntry> sources{{tr("The current game"), {}}};
    for (const CompareExample& example : compare_examples()) {
        sources.push_back({tr(example.name), {}});
    }
    const int source =
        menu(tr("Position"), sources, {.width = shared_width(1) - 2 * px(control_height + gap::small)});
    if (source == 0) {
        command_ = [this] { context_.compare.set_position(context_.play.game()); };
    } else if (source > 0) {
        command_ = [&session, source] { session.load_example(compare_examples()[source - 1]); };
    }
    ImGui::SameLine();
    draw_board_buttons();
    caption(tr(title(session.position().rules(), session.position().size())));

    classic::Settings& settings = setup.caro;
    segmented(settings.evaluation,
              {tr(title(classic::Evaluation::runs)), tr(title(classic::Evaluation::longest_run))});
    caption(tr(explanation(settings.evaluation)));
    stepper(tr("Radius"), settings.radius, 0, 4, 1, settings.radius == 0 ? tr("all") : "");
    for (int length = 1; length <= 4; ++length) {
        number_field(tr("Weight of {}", length), settings.weights[length - 1], 0,
                     classic::Settings::heaviest_weight);
    }
}

void PositionPanel::draw_tic_tac_toe(CompareSetup& setup) {
    if (const std::optional<Cell> cell =
            draw_small_board(square_item(), classic::TicTacToe{setup.tic_tac_toe_moves})) {
        command_ = [this, cell] { context_.compare.place(*cell); };
    }
    draw_board_buttons();
    toggle(tr("To the end of the game"), setup.to_the_end);
    caption(setup.to_the_end
                ? tr("Every leaf is a finished game.")
                : tr("At the depth limit, h is the lines still open to MAX less those open to MIN."));
}

void PositionPanel::draw_tree(CompareSetup& setup) {
    CompareSession& session = context_.compare;
    constexpr std::size_t longest_editable = 20'000;
    if (setup.tree_text.size() <= longest_editable) {
        text_area(tr("Tree text"), setup.tree_text, px(96));
    } else {
        caption(tr("This tree is too large to edit here: {}", excerpt(setup.tree_text)));
    }
    segmented(setup.tree_root, {tr("MAX first"), tr("MIN first")});
    const float half = shared_width(2);
    for (const bool best : {true, false}) {
        if (button(best ? tr("Best order") : tr("Worst order"), {.width = half})) {
            command_ = [&session, best] { session.reorder_tree(best); };
        }
        if (best) {
            ImGui::SameLine();
        }
    }
    if (button(tr("Open"), {.icon = icon::folder, .width = half})) {
        context_.files.open({}, {".txt", ".tree"}, [&session](const auto& path) { session.open_tree(path); });
    }
    ImGui::SameLine();
    if (button(tr("Save"), {.icon = icon::save, .width = half})) {
        context_.ask_to_export("tree.txt", setup.tree_text + '\n');
    }
    section(tr("A random tree"));
    stepper(tr("Branches"), random_branching_, 2, 10);
    stepper(tr("Levels"), random_depth_, 1, 19);
    if (button(tr("Generate"), {.icon = icon::random, .width = shared_width(1)})) {
        command_ = [this] { context_.compare.make_random_tree(random_branching_, random_depth_); };
    }
}

void PositionPanel::draw_board_buttons() {
    if (button(tr("Undo"), {.icon = icon::undo, .icon_only = true, .shortcut = "Ctrl+Z"}) ||
        context_.input.pressed_with_control('z')) {
        command_ = [this] { context_.compare.take_back(); };
    }
    ImGui::SameLine();
    if (button(tr("Clear the board"), {.icon = icon::close, .icon_only = true})) {
        command_ = [this] { context_.compare.clear(); };
    }
}

}  // namespace caro::ui
