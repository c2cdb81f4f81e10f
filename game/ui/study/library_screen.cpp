#include "game/session/library_session.hpp"
#include "game/text/caro_words.hpp"
#include "game/ui/board_view.hpp"
#include "game/ui/screen.hpp"
#include "game/ui/table_view.hpp"

namespace caro::ui {
namespace {

class LibraryScreen final : public Screen {
public:
    explicit LibraryScreen(Context& context) : context_{context}, library_{context.desk} {}

    void enter() override { library_.refresh(); }

    void draw(Box area) override {
        Box page = area.centred({px(1240), px(820)});
        Box bar = title_bar(context_, page, tr("My games"));
        Box side = page.cut_right(px(320));
        region("open", bar.cut_right(px(320)), [this] {
            if (button(tr("Open a game"),
                       {.icon = icon::folder, .width = shared_width(1), .shortcut = "Ctrl+O"})) {
                context_.ask_to_open_game();
            }
        });
        region("search", bar.cut_right(px(280)), [this] {
            if (text_field(tr("Search"), words_)) {
                library_.filter(words_);
            }
        });
        card("games", page, [this] { draw_games(); });
        if (library_.selected()) {
            region("selected", side, [this] { draw_selected(); });
        }
    }

private:
    void draw_games() {
        if (library_.rows() == 0) {
            caption(library_.loading() || !words_.empty() ? tr("Nothing here.")
                                                          : tr("Every game that you play is kept here."));
            return;
        }
        Input& input = context_.input;
        const int step = input.claim_arrows() ? static_cast<int>(input.pressed(Key::down)) -
                                                    static_cast<int>(input.pressed(Key::up))
                                              : 0;
        if (step != 0) {
            library_.select(*library_.selected() + step);
        }
        const TableView table{{tr("Date"), "X", "O", tr("Rule"), tr("Stones"), tr("Result")},
                              library_.rows(),
                              [this](int row) { return LibrarySession::cells_of(library_.entry(row)); },
                              [](std::size_t column) { return column == 4; },
                              library_.selected(),
                              step != 0 ? library_.selected() : std::nullopt};
        if (const std::optional<int> row = table.draw("games")) {
            library_.select(*row);
        }
    }

    void draw_selected() {
        const LibraryEntry entry = library_.entry(*library_.selected());
        const std::optional<Game>& game = library_.preview();
        if (game) {
            ImGui::Dummy({shared_width(1), shared_width(1)});
            const BoardView view{last_item(), game->size(), false};
            view.draw_grid();
            view.draw_position(*game);
            label(tr(standing(*game)));
        }
        caption(entry.problem.empty() ? tr(title(entry.rules, entry.size)) : tr(entry.problem));
        const float half = shared_width(2);
        if (button(tr("Review"), {.icon = icon::chart,
                                  .emphasis = Emphasis::primary,
                                  .width = half,
                                  .enabled = game.has_value()})) {
            const auto is_ours = [&](Side side) {
                return entry.names[side].empty() && !entry.names[opponent(side)].empty();
            };
            const auto* const own = std::ranges::find_if(sides, is_ours);
            context_.start_review(*game, own == sides.end() ? std::nullopt : std::optional{*own});
        }
        ImGui::SameLine();
        if (button(tr("Analyse"), {.icon = icon::analyse, .width = half, .shortcut = "Enter"}) ||
            (context_.input.claim_arrows() && context_.input.pressed(Key::enter))) {
            context_.open_game(entry.path);
        }
        if (button(tr("Play on"), {.icon = icon::play, .width = half, .enabled = game && !game->over()})) {
            context_.play_from(*game);
        }
        ImGui::SameLine();
        if (button(tr("Remove"), {.icon = icon::close, .width = half})) {
            library_.remove_selected();
        }
    }

    Context& context_;
    LibrarySession library_;
    std::string words_;
};

}  // namespace

std::unique_ptr<Screen> make_library_screen(Context& context) {
    return std::make_unique<LibraryScreen>(context);
}

}  // namespace caro::ui
