#include "game/ui/play/setup_panel.hpp"

#include "game/text/caro_words.hpp"
#include "game/text/figures.hpp"

namespace caro::ui {
namespace {

// Steps through the usual values.
void seconds_stepper(const std::string& name, int& seconds, std::initializer_list<int> usual) {
    const auto* const nearest =
        std::ranges::min_element(usual, {}, [&](int value) { return std::abs(value - seconds); });
    int place = static_cast<int>(nearest - usual.begin());
    const std::string shown =
        seconds < 60 || seconds % 60 != 0 ? tr("{} s", seconds) : tr("{} min", seconds / 60);
    if (stepper(name, place, 0, static_cast<int>(usual.size()) - 1, 1, shown)) {
        seconds = usual.begin()[place];
    }
}

}  // namespace

void SetupPanel::draw() {
    tabs(tab_, {tr("Players"), tr("Board"), tr("Clock")});
    if (tab_ == Tab::players) {
        draw_players();
    } else if (tab_ == Tab::board) {
        draw_board();
    } else {
        draw_clock();
    }
}

void SetupPanel::draw_players() {
    segmented(setup_.players, {tr("Two people"), tr("Computer"), tr("Watch")});
    if (setup_.players == Players::two_people) {
        caption(tr("Take turns at this screen."));
        return;
    }
    const bool watching = setup_.players == Players::two_computers;
    if (watching) {
        section(tr("Computer {}", 1));
        ImGui::PushID("first");
        draw_computer(setup_.first_computer, false);
        ImGui::PopID();
    }
    section(watching ? tr("Computer {}", 2) : tr("Opponent"));
    draw_computer(setup_.computer, !watching);
    if (setup_.computer.needs_a_limit() || (watching && setup_.first_computer.needs_a_limit())) {
        seconds_stepper(tr("Thinking time"), setup_.thinking_seconds,
                        {1, 2, 3, 5, 10, 20, 30, GameSetup::longest_thought});
    }
    if (!watching) {
        section(setup_.opening == Opening::swap2 ? tr("Who places the first three stones")
                                                 : tr("Who starts, as X"));
        ImGui::PushID("starter");
        segmented(setup_.own_side, {tr("You"), tr("The computer")});
        ImGui::PopID();
    }
}

void SetupPanel::draw_computer(PlayerChoice& computer, bool in_detail) {
    constexpr int outside = 3;
    int kind = computer.program.empty() ? static_cast<int>(computer.ai) : outside;
    const auto use_program = [&computer](const std::string& program) { computer.program = program; };
    if (segmented(kind, {tr("Engine"), "Minimax", "Alpha-beta", tr("Other")})) {
        const std::vector<std::string>& programs = context_.desk.settings().programs;
        if (kind != outside) {
            computer.ai = static_cast<Ai>(kind);
            computer.program.clear();
        } else if (programs.empty()) {
            context_.ask_for_program(use_program);
        } else {
            computer.program = programs.back();
        }
    }
    if (!computer.program.empty()) {
        draw_program_menu(context_, computer.program, false, shared_width(1), use_program);
        if (!gomocup_number(setup_.rules)) {
            label(tr("Other makers' engines do not know this rule. Those that play Caro know the two below "
                     "it."),
                  Font::small, theme().bad);
        }
    } else if (computer.ai == Ai::engine) {
        draw_level(computer, in_detail);
    } else {
        draw_depth(computer, in_detail);
    }
}

void SetupPanel::draw_level(PlayerChoice& computer, bool in_detail) const {
    stepper(tr(title(computer)), computer.level, weakest_level, strongest_level);
    if (!in_detail) {
        return;
    }
    slider(tr("Level"), computer.level, weakest_level, strongest_level);
    if (const std::optional<int> suggested = context_.desk.achievements().suggested_level()) {
        caption(tr("Your results suggest level {}.", *suggested));
    }
}

void SetupPanel::draw_depth(PlayerChoice& computer, bool in_detail) {
    stepper(tr("Depth"), computer.depth, 1, GameSetup::deepest);
    if (in_detail) {
        const std::optional<double> seconds = estimator_.seconds_per_move(setup_);
        constexpr double noticeable = 0.1;
        constexpr double tedious = 30;
        const std::string wait =
            seconds < noticeable ? tr("answers at once") : tr("about {} a move", duration_text(*seconds));
        draw_text({remaining_box().min.x + measure(tr("Depth")).x + px(12), last_item().centre().y},
                  {0, 0.5F}, seconds ? wait : "…", seconds > tedious ? theme().bad : theme().muted,
                  Font::small);
    }
    segmented(computer.classic.evaluation,
              {tr(title(classic::Evaluation::runs)), tr(title(classic::Evaluation::longest_run))});
    if (in_detail) {
        caption(tr(explanation(computer.classic.evaluation)));
    }
}

void SetupPanel::draw_board() {
    draw_size_choice(setup_.size);
    section(tr("Opening"));
    segmented(setup_.opening, {tr("Empty board"), tr("Balanced"), "Swap2"});
    const std::array explanations{
        tr("X moves first, and has the advantage."),
        tr("A few stones are dealt at random, in a position that the engine finds level."),
        tr("Swap2: one player places three stones. The other takes a side, or adds two and lets the first "
           "choose. O then moves.")};
    caption(explanations[static_cast<int>(setup_.opening)]);
}

void SetupPanel::draw_clock() {
    TimeControl& clock = setup_.clock;
    segmented(clock.timing, {tr("No clock"), tr("Each move"), tr("Whole game")});
    if (clock.timing == Timing::per_move) {
        seconds_stepper(tr("Time for a move"), clock.move,
                        {1, 2, 3, 5, 10, 15, 20, 30, 45, 60, 120, TimeControl::longest_move});
    } else if (clock.timing == Timing::per_game) {
        seconds_stepper(tr("Time for each side"), clock.game,
                        {15, 30, 60, 120, 180, 300, 600, 900, 1200, 1800, 3600, TimeControl::longest_game});
        seconds_stepper(tr("Added after each move"), clock.increment,
                        {0, 1, 2, 3, 5, 10, 15, 30, TimeControl::largest_increment});
    }
    caption(clock.timing == Timing::none
                ? tr("Take as long as you like.")
                : tr("The clocks start after the first move, and stop while you are in the menu."));
}

}  // namespace caro::ui
