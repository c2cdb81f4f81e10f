#include "game/export/search_report.hpp"

#include "game/text/figures.hpp"
#include "game/text/search_words.hpp"
#include "game/text/translation.hpp"

namespace caro {

using namespace puzzle;

namespace {

// As the course writes it: "B(3,3,6,A)".
std::string entry_text(const AnyProblem& problem, const Recording& recording, int node) {
    const Table::Row fields = node_fields(problem, recording, node);
    return fmt::format("{}({})", fields[0], fmt::join(std::span{fields}.subspan(1), ","));
}

std::string cost_text(const Outcome& outcome) {
    return outcome.status == Status::solved ? figure_text(outcome.cost) : "";
}

}  // namespace

std::vector<TraceStep> trace_steps(const Recording& recording) {
    std::vector<TraceStep> steps;
    const std::vector<Recording::Beat>& beats = recording.beats();
    const std::vector<int>& takings = recording.takings();
    for (std::size_t step = 0; step < takings.size(); ++step) {
        const bool last = step + 1 == takings.size();
        const int next_taking = last ? static_cast<int>(beats.size()) : takings[step + 1];
        int end = takings[step];
        while (end + 1 < next_taking && beats[end + 1].event != Event::start) {
            ++end;
        }
        if (beats[end].node >= most_traced_nodes || (last && recording.is_full())) {
            break;
        }
        steps.push_back({beats[takings[step]].node, recording.open_at(end), recording.closed_at(end)});
    }
    return steps;
}

Table::Row node_fields(const AnyProblem& problem, const Recording& recording, int node) {
    const Recording::Node& fields = recording.nodes()[node];
    return {state_name(problem, recording.state(node)), figure_text(problem, fields.g),
            figure_text(problem, fields.h), figure_text(problem, fields.g + fields.h),
            fields.parent == Recording::none ? "–" : state_name(problem, recording.state(fields.parent))};
}

std::string NodeTexts::joined(const std::vector<int>& nodes, std::string_view separator) {
    std::string text;
    for (const int node : nodes) {
        texts_.resize(std::max<std::size_t>(texts_.size(), node + 1));
        if (texts_[node].empty()) {
            texts_[node] = write_(node);
        }
        text.append(text.empty() ? "" : separator).append(texts_[node]);
    }
    return text;
}

Table trace_table(const AnyProblem& problem, const Recording& recording) {
    constexpr std::size_t most_bytes = 16 << 20;
    Table table{{tr("Step"), tr("Taken"), tr("OPEN") + tr(" (g,h,f,parent)"), tr("CLOSED")}, {}};
    NodeTexts texts{[&](int node) { return entry_text(problem, recording, node); }};
    const char* const separator = std::holds_alternative<Graph>(problem) ? " " : "; ";
    for (std::size_t bytes = 0; const auto& [taken, open, closed] : trace_steps(recording)) {
        table.rows.push_back({std::to_string(table.rows.size() + 1),
                              state_name(problem, recording.state(taken)), texts.joined(open, separator),
                              texts.joined(closed, separator)});
        bytes += table.rows.back()[2].size() + table.rows.back()[3].size();
        if (bytes > most_bytes) {
            break;
        }
    }
    return table;
}

Message trace_cut_short(const Table& table, const Recording& recording) {
    return table.rows.size() < recording.takings().size()
               ? Message("The trace ends here, after {} steps.", table.rows.size())
               : Message{};
}

Table outcome_table(std::span<const Entrant> entrants) {
    Table table{{tr("Algorithm"), tr("Result"), tr("Cost"), tr("Expanded"), tr("Generated"),
                 tr("Peak stored"), tr("Peak OPEN"), tr("Time")},
                {}};
    for (const auto& [algorithm, outcome] : entrants) {
        const auto [expanded, generated, peak_stored, peak_open] = outcome.counts;
        table.rows.push_back({std::string{algorithm_names[algorithm]}, tr(status_text(outcome)),
                              cost_text(outcome), grouped(expanded), grouped(generated), grouped(peak_stored),
                              grouped(peak_open), duration_text(outcome.seconds)});
    }
    return table;
}

BarChart race_chart(std::span<const Entrant> entrants) {
    BarChart chart{{{tr("Cost"), false},
                    {tr("Expanded (log)"), true},
                    {tr("Peak stored (log)"), true},
                    {tr("Time (log)"), true}},
                   {}};
    for (const auto& [algorithm, outcome] : entrants) {
        const bool solved = outcome.status == Status::solved;
        const auto bar = [](std::uint64_t count) {
            return BarChart::Bar{static_cast<double>(count), grouped(count)};
        };
        chart.rows.push_back({tr(title(algorithm)),
                              tr(status_text(outcome)),
                              solved,
                              {{solved ? outcome.cost : 0, cost_text(outcome)},
                               bar(outcome.counts.expanded),
                               bar(outcome.counts.peak_stored),
                               {outcome.seconds, duration_text(outcome.seconds)}}});
    }
    return chart;
}

LineChart progress_chart(const AnyProblem& problem, const Recording& recording, const Options& options,
                         int beat) {
    constexpr int most_points = 400;
    const bool local = is_local(options.algorithm);
    const std::vector<int>& takings = recording.takings();
    const int count =
        local ? static_cast<int>(std::ranges::upper_bound(takings, beat) - takings.begin()) : beat + 1;
    const auto height = [&](int index) {
        return local ? figure(problem, recording.nodes()[recording.beats()[takings[index]].node].h)
                     : recording.beats()[index].open;
    };
    LineChart chart{local ? tr("Nodes taken") : tr("Step"),
                    local ? "h" : tr("Nodes in OPEN"),
                    false,
                    rounded,
                    {{"", {}, 1}},
                    {}};
    const int stride = 1 + count / most_points;
    for (int index = (count + stride - 1) % stride; index < count; index += stride) {
        chart.series[0].points.push_back({static_cast<double>(local ? index + 1 : index), height(index)});
    }
    if (!local) {
        const auto most = static_cast<double>(options.memory);
        chart.series.push_back(
            {"M0", {{0, most}, {std::max(1.0, static_cast<double>(beat)), most}}, 0, true});
    }
    return chart;
}

}  // namespace caro
