#include "game/export/race_report.hpp"

#include <algorithm>

#include "board/notation.hpp"
#include "game/export/machine.hpp"
#include "game/text/caro_words.hpp"
#include "game/text/figures.hpp"
#include "game/text/translation.hpp"

namespace caro {

using namespace classic;

namespace {

Message describe_stones(const Game& game) {
    if (game.start().stones() == 0) {
        return game.ply() == 0 ? Message("the empty board") : Message("{}", to_string(game.moves()));
    }
    PerSide<std::vector<Cell>> stones;
    for (const Cell cell : game.board().cells()) {
        if (const std::optional<Side> side = game.board().at(cell)) {
            stones[*side].push_back(cell);
        }
    }
    return Message("X {}; O {}; {} to move", to_string(stones[Side::x]), to_string(stones[Side::o]),
                   letter(game.to_move()));
}

std::string status_text(const Lap& lap) {
    const std::array texts{"", translatable("running"), translatable("stopped"), translatable("out of time"),
                           translatable("skipped")};
    return tr(texts[static_cast<int>(lap.status)]);
}

}  // namespace

Subject Subject::of_caro(Game game, const classic::Settings& settings, bool whole_game) {
    Subject subject{{},
                    Message("{} · {}", title(game.rules(), game.size()), describe_stones(game)),
                    Message("evaluation {}, weights {}, radius {}", evaluation_names[settings.evaluation],
                            fmt::format("{}", fmt::join(settings.weights, " ")), settings.radius)};
    // The empty board has a single move, which would only drag a mean down.
    for (; whole_game && game.ply() > 1; game.undo()) {
        if (!game.over()) {
            subject.positions.emplace_back(CaroGame{game, settings});
        }
    }
    subject.positions.emplace_back(CaroGame{game, settings});
    if (whole_game) {
        subject.position =
            Message("the mean of {} positions of {}", subject.positions.size(), subject.position);
    }
    return subject;
}

Subject Subject::of_tic_tac_toe(std::span<const Cell> moves) {
    const Message stones = moves.empty() ? Message("the empty board") : Message("{}", to_string(moves));
    Subject subject{{TicTacToe{moves}},
                    Message("{} · {}", Message("Tic-tac-toe"), stones),
                    Message("most winning lines")};
    require_ongoing(subject.positions.front());
    return subject;
}

Subject Subject::of_tree(std::string_view text, Role root) {
    constexpr std::size_t longest_quoted = 120;
    const ExplicitTree tree{text, root};
    const std::string quoted =
        text.size() <= longest_quoted ? fmt::format("{}", fmt::join(split(text), " ")) : excerpt(text);
    return {
        {tree}, Message("the tree {}", quoted), Message("{} at the root", root == Role::max ? "MAX" : "MIN")};
}

std::string score_text(Score score) {
    if (std::abs(score) == infinity) {
        return score > 0 ? "∞" : "−∞";
    }
    if (is_decisive(score)) {
        return score > 0 ? tr("win at {}", win - score) : tr("loss at {}", win + score);
    }
    return score < 0 ? fmt::format("−{}", -score) : std::to_string(score);
}

RaceReport::RaceReport(Subject subject) : subject_{std::move(subject)} {
    for (AnyGame& position : subject_.positions) {
        root_moves_ += count_root_moves(position) / static_cast<double>(subject_.positions.size());
    }
}

void RaceReport::record(const Lap& lap) {
    if (!laps_.empty() && laps_.back().status == LapStatus::running) {
        laps_.pop_back();
    }
    laps_.push_back(lap);
}

std::string RaceReport::move_name(const Lap& lap) const {
    return lap.measured.choice ? classic::move_name(subject_.positions.front(), lap.measured.choice->move)
                               : "";
}

std::optional<double> RaceReport::speed_up(const Lap& lap) const {
    const Lap& first =
        *std::ranges::find(laps_, lap.measured.depth, [](const Lap& each) { return each.measured.depth; });
    if (!lap.finished() || !first.finished()) {
        return std::nullopt;
    }
    return first.measured.seconds / lap.measured.seconds;
}

std::vector<std::string> RaceReport::captions() const {
    return {tr(subject_.position), tr("{} · one thread of {}", subject_.settings, processor_name())};
}

Table RaceReport::readable_table() const {
    Table table{{tr("Algorithm"), tr("Depth"), tr("Move"), tr("Value"), tr("Nodes"), tr("Leaves"),
                 tr("Cut-offs"), tr("Time"), tr("Branching"), tr("Speed-up")},
                {}};
    for (const Lap& lap : laps_) {
        const Measurement& measured = lap.measured;
        Table::Row row{tr(title(measured.algorithm)), std::to_string(measured.depth), move_name(lap),
                       measured.choice ? score_text(measured.choice->score) : status_text(lap)};
        const std::string so_far = lap.finished() ? "" : "> ";
        if (lap.status == LapStatus::skipped) {
            row.insert(row.end(), {"", "", "",
                                   "≈ " + duration_text(lap.expected_seconds /
                                                        static_cast<double>(subject_.positions.size()))});
        } else {
            row.insert(row.end(),
                       {so_far + grouped(measured.counts.nodes), grouped(measured.counts.leaves),
                        grouped(measured.counts.cutoffs), so_far + duration_text(measured.seconds)});
        }
        const std::optional<double> factor = speed_up(lap);
        row.push_back(lap.finished() ? decimal(measured.branching_factor(), 1) : "");
        row.push_back(factor ? decimal(*factor, *factor < 100 ? 1 : 0) + "×" : "");
        table.rows.push_back(std::move(row));
    }
    return table;
}

Table RaceReport::data_table() const {
    Table table{{"algorithm", "depth", "status", "move", "score", "nodes", "leaves", "cutoffs", "seconds",
                 "branching_factor", "speed_up", "position", "settings", "cpu"},
                {}};
    for (const Lap& lap : laps_) {
        const auto& [algorithm, depth, choice, counts, seconds] = lap.measured;
        table.rows.push_back({std::string{algorithm_names[algorithm]}, std::to_string(depth),
                              std::string{lap_status_names[lap.status]}, move_name(lap),
                              choice ? std::to_string(choice->score) : "", std::to_string(counts.nodes),
                              std::to_string(counts.leaves), std::to_string(counts.cutoffs),
                              fmt::format("{:.9f}", seconds),
                              lap.finished() ? fmt::format("{:.2f}", lap.measured.branching_factor()) : "",
                              speed_up(lap) ? fmt::format("{:.2f}", *speed_up(lap)) : "",
                              tr(subject_.position), tr(subject_.settings), processor_name()});
    }
    return table;
}

LineChart RaceReport::chart(bool of_time) const {
    LineChart chart{tr("Depth"), of_time ? tr("Time") : tr("Nodes"),
                    true,        of_time ? duration_text : rounded,
                    {},          captions()};
    for (const Algorithm algorithm : algorithm_names.values()) {
        Series series{tr(title(algorithm)), {}, static_cast<int>(algorithm)};
        for (const Lap& lap : laps_) {
            if (lap.measured.algorithm == algorithm && lap.measured.counts.nodes > 0) {
                const double height =
                    of_time ? lap.measured.seconds : static_cast<double>(lap.measured.counts.nodes);
                series.points.push_back({static_cast<double>(lap.measured.depth), height, !lap.finished()});
            }
        }
        if (!series.points.empty()) {
            chart.series.push_back(std::move(series));
        }
    }
    if (chart.series.empty()) {
        return chart;
    }
    if (std::ranges::any_of(
            laps_, [](const Lap& lap) { return !lap.finished() && lap.status != LapStatus::running; })) {
        chart.captions.push_back(
            tr("A hollow point is a run that did not finish: the true figure is higher."));
    }

    // As times, the curves take each node to cost what it did in the largest lap.
    const Measurement largest =
        std::ranges::max(laps_, {}, [](const Lap& lap) { return lap.measured.counts.nodes; }).measured;
    const double unit = of_time ? largest.seconds / static_cast<double>(largest.counts.nodes) : 1;
    Series whole{fmt::format("b^d, b = {}", decimal(root_moves_, 0)), {}, 0, true};
    Series best{tr("best case"), {}, 1, true};
    for (int depth = laps_.front().measured.depth; depth <= laps_.back().measured.depth; ++depth) {
        whole.points.push_back({static_cast<double>(depth), unit * std::pow(root_moves_, depth)});
        best.points.push_back({static_cast<double>(depth), unit * best_case_nodes(root_moves_, depth)});
    }
    chart.series.insert(chart.series.end(), {whole, best});
    return chart;
}

}  // namespace caro
