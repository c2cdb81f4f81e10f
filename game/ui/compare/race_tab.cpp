#include "game/text/caro_words.hpp"
#include "game/text/figures.hpp"
#include "game/ui/compare/parts.hpp"
#include "game/ui/figure_view.hpp"
#include "game/ui/table_view.hpp"

namespace caro::ui {
namespace {

void draw_introduction() {
    label(tr("Four searches, one value"), Font::heading);
    caption(
        tr("Each adds one idea to the one before, and must return the same value. They run one at a time, on "
           "one thread."));
    const std::array ideas{
        tr("Visits the whole tree to the chosen depth."),
        tr("Stops under a node once α ≥ β: the opponent would never allow it."),
        tr("Tries the most promising moves first, so that cut-offs come early."),
        tr("Remembers positions, and deepens one ply at a time to order the moves better.")};
    for (const classic::Algorithm algorithm : classic::algorithm_names.values()) {
        space();
        label(tr(title(algorithm)), Font::bold, colour_of(series_ink(static_cast<int>(algorithm))));
        space(-gap::tiny);
        label(ideas[static_cast<int>(algorithm)]);
    }
}

}  // namespace

void RaceTab::draw(Box area) {
    region("race controls", area.cut_top(px(control_height), px(12)), [this] { draw_controls(); });
    const std::optional<RaceReport>& report = context_.compare.report();
    if (!report || report->laps().empty()) {
        card("introduction", area, [this] {
            if (!context_.compare.problem().empty()) {
                label(tr(context_.compare.problem()), Font::bold, theme().bad);
            }
            draw_introduction();
        });
        return;
    }
    card("laps", area.cut_bottom(std::max(px(176), area.height() * 0.38F), px(12)), [&] {
        draw_status();
        const Table table = report->readable_table();
        TableView view = TableView::of(table);
        if (std::exchange(laps_shown_, table.rows.size()) != table.rows.size()) {
            view.scroll_to = view.rows - 1;
        }
        view.draw("table");
    });
    card("chart", area, [&] { draw_chart_card(*report); });
}

void RaceTab::draw_controls() {
    CompareSession& session = context_.compare;
    CompareSetup setup = session.setup();
    Box row = remaining_box();
    region("run", row.cut_right(px(110)), [&] {
        if (session.racing()
                ? button(tr("Stop"), {.icon = icon::stop, .width = shared_width(1)})
                : button(tr("Run"),
                         {.icon = icon::play, .emphasis = Emphasis::primary, .width = shared_width(1)})) {
            session.racing() ? session.stop_race() : session.start_race();
        }
    });
    if (setup.has_depth()) {
        region("depth", row.cut_left(stepper_width(tr("Depth"))),
               [&] { stepper(tr("Depth"), setup.race_depth, 1, CompareSetup::deepest); });
    }
    region("limits", row, [&] {
        constexpr std::array limits{1, 10, 60, 600};
        std::vector<MenuEntry> entries;
        entries.reserve(limits.size());
        for (const int seconds : limits) {
            entries.push_back({tr("Up to {}", duration_text(seconds)), {}});
        }
        const auto current =
            static_cast<int>(std::ranges::find(limits, setup.seconds_per_lap) - limits.begin());
        if (const int chosen = menu(entries[current].title, entries, {}, current); chosen >= 0) {
            setup.seconds_per_lap = limits[chosen];
        }
        tooltip(tr("The time limit of each run"));
        if (setup.game == ComparedGame::caro) {
            ImGui::SameLine();
            setup.whole_game = setup.whole_game !=
                               button(tr("Whole game"),
                                      {.icon = setup.whole_game ? icon::check : nullptr,
                                       .emphasis = setup.whole_game ? Emphasis::selected : Emphasis::normal});
            tooltip(tr("Give the mean over every position of the game"));
        }
    });
    session.change(setup);
}

void RaceTab::draw_status() const {
    const classic::Lap& lap = context_.compare.report()->laps().back();
    if (lap.status == classic::LapStatus::running) {
        caption(tr("{} · depth {} · {} nodes so far · expected to take {}", title(lap.measured.algorithm),
                   lap.measured.depth, grouped(lap.measured.counts.nodes),
                   duration_text(lap.expected_seconds)));
        progress_bar(static_cast<float>(lap.measured.seconds / std::max(lap.expected_seconds, 1e-3)));
    }
}

void RaceTab::draw_chart_card(const RaceReport& report) {
    Box box = remaining_box();
    Box tools = box.cut_top(px(control_height), px(gap::small));
    const LineChart chart = report.chart(chart_of_time_);
    draw_chart(box, chart);

    region("export", tools.cut_right(px(270)), [&] {
        if (button(tr("Copy the table"), {.icon = icon::copy, .width = px(160)})) {
            context_.copy_to_clipboard(fmt::format("{}\n{}\n", to_csv(report.readable_table(), '\t'),
                                                   fmt::join(report.captions(), "\n")));
        }
        ImGui::SameLine();
        const std::array<MenuEntry, 3> formats{{{"CSV", {}}, {"SVG", {}}, {"PNG", {}}}};
        const int format = menu(tr("Export"), formats, {.width = shared_width(1)});
        if (format == 0) {
            context_.ask_to_export("race.csv", to_csv(report.data_table()));
        } else if (format == 1) {
            context_.ask_to_export("race.svg", to_svg(chart));
        } else if (format == 2) {
            const Box picture = box.inset(-px(gap::small));
            context_.window.capture(picture.min, picture.max, [this](std::string png) {
                context_.ask_to_export("race.png", std::move(png));
            });
        }
    });
    region("axis", tools.cut_left(px(200)), [this] { segmented(chart_of_time_, {tr("Nodes"), tr("Time")}); });
}

}  // namespace caro::ui
