#include "puzzle/problems/graph_file.hpp"

#include <algorithm>
#include <cmath>
#include <iomanip>
#include <sstream>

#include <absl/container/flat_hash_map.h>

#include "common/names.hpp"

namespace caro::puzzle {
namespace {

enum class Keyword : std::uint8_t { node, edge, arc, start, goal };

constexpr Names<Keyword, 5> keywords{{"node", "edge", "arc", "start", "goal"}};

constexpr std::size_t most_nodes = 1'000'000;
constexpr std::string_view separators = " \t,;";

std::string_view first_word(std::string_view line) {
    return line.substr(0, line.find_first_of(separators));
}

// A comma parts words only on a line that uses it after the keyword; elsewhere it may be a decimal mark.
std::vector<std::string> split_words(std::string_view line) {
    const std::string_view parting =
        line.substr(first_word(line).size()).starts_with(',') ? separators : " \t;";
    std::vector<std::string> words;
    std::optional<std::istringstream> quoting;
    for (std::size_t at = 0;
         (at = line.find_first_not_of(parting, at)) != std::string_view::npos && line[at] != '#';) {
        if (line[at] != '"') {
            const std::size_t end = line.find_first_of(parting, at);
            const std::string_view word = line.substr(at, end - at);
            words.emplace_back(word.substr(0, word.find_last_not_of(',') + 1));
            at = end;
            continue;
        }
        std::istringstream& rest = quoting ? *quoting : quoting.emplace(std::string{line} + ' ');
        if (!(rest.seekg(static_cast<std::streamoff>(at)) >> std::quoted(words.emplace_back()))) {
            throw InputError("a quotation mark is never closed");
        }
        at = static_cast<std::size_t>(rest.tellg());
    }
    std::erase(words, "");
    for (std::string& word : words) {  // a name must not steer the terminal that prints it
        std::ranges::replace_if(word, [](unsigned char c) { return c < ' '; }, ' ');
    }
    return words;
}

double parse_figure(std::string word) {
    if (const std::size_t comma = word.find(','); comma != std::string::npos) {
        if (word.size() - comma == 4 && !word.starts_with("0,")) {
            throw InputError("the comma in \"{}\" could mark decimals or thousands; use a point, or none",
                             excerpt(word));
        }
        word[comma] = '.';
    }
    const std::optional<double> number = parse_number<double>(word);
    if (!number || std::isnan(*number) || std::abs(*number) > GraphDescription::largest_number) {
        throw InputError("\"{}\" is not a number up to 10^12; a name with spaces needs quotes",
                         excerpt(word));
    }
    return *number;
}

class Reader {
public:
    GraphDescription read(std::string_view text) && {
        const std::vector<TextLine> lines = filled_lines(text);
        for (const TextLine& line : lines) {
            try {
                line_ = line.number;
                if (&line != &lines.front() || !is_title(line.text)) {
                    apply(split_words(line.text));
                    if (std::max(graph_.nodes.size(), ends_.size()) > most_nodes) {
                        throw InputError("the graph has more than {} nodes", most_nodes);
                    }
                }
            } catch (const InputError& error) {
                throw error.at_line(line.number);
            }
        }
        if (graph_.nodes.empty()) {
            throw InputError("there are no nodes in it");
        }
        for (const End& end : ends_) {
            try {
                const int node = numbers_.contains(end.name) ? numbers_[end.name] : in_another_case(end.name);
                graph_.nodes[node].goal = graph_.nodes[node].goal || end.is_goal;
                graph_.start = end.is_goal ? graph_.start : node;
            } catch (const InputError& error) {
                throw error.at_line(end.line);
            }
        }
        return std::move(graph_);
    }

private:
    // Looked up last, so that it may come before its node, and a slip does not become a node.
    struct End {
        std::string name;
        bool is_goal;
        int line;
    };

    // Not a keyword, nor one mistyped by a letter.
    static bool is_title(std::string_view line) {
        const std::string word = to_lower(first_word(line));
        return std::ranges::none_of(keywords.names, [&](std::string_view keyword) {
            const auto shared = std::ranges::count_if(
                word, [keyword](char c) { return keyword.find(c) != std::string_view::npos; });
            return word.size() <= keyword.size() + 1 && shared + 1 >= std::ssize(keyword) &&
                   word.starts_with(keyword[0]);
        });
    }

    void apply(const std::vector<std::string>& words) {
        if (words.empty()) {
            return;
        }
        const Keyword keyword = keywords.parse(words[0]);
        const std::size_t count = words.size() - 1;
        if (keyword == Keyword::node && (count == 1 || count == 2 || count == 4)) {
            declare(words);
        } else if ((keyword == Keyword::edge || keyword == Keyword::arc) && (count == 2 || count == 3)) {
            const double cost = count == 3 ? parse_figure(words[3]) : 1;
            if (cost < 0) {
                throw InputError("the cost from {} to {} is negative", excerpt(words[1]), excerpt(words[2]));
            }
            graph_.edges.push_back(
                {number_of(words[1]), number_of(words[2]), cost, keyword == Keyword::edge});
        } else if (keyword == Keyword::start && count == 1) {
            if (std::exchange(has_start_, true)) {
                throw InputError("the graph already has a start");
            }
            ends_.push_back({words[1], false, line_});
        } else if (keyword == Keyword::goal && count >= 1) {
            std::ranges::for_each(words.begin() + 1, words.end(),
                                  [this](const std::string& name) { ends_.push_back({name, true, line_}); });
        } else {
            constexpr std::array forms{"node NAME H [X Y]", "edge A B [COST]", "arc A B [COST]", "start NAME",
                                       "goal NAME…"};
            throw InputError("write {}; a name with spaces needs quotes", forms[static_cast<int>(keyword)]);
        }
    }

    void declare(const std::vector<std::string>& words) {
        const int number = number_of(words[1]);
        declared_.resize(graph_.nodes.size());
        if (declared_[number]) {
            throw InputError("node {} is declared twice", excerpt(words[1]));
        }
        declared_[number] = true;
        GraphDescription::Node& node = graph_.nodes[number];
        node.h = words.size() > 2 ? parse_figure(words[2]) : 0;
        if (node.h < 0) {
            throw InputError("the h of {} is negative", excerpt(node.name));
        }
        if (words.size() > 3) {
            node.place = {parse_figure(words[3]), parse_figure(words[4])};
        }
    }

    int number_of(const std::string& name) {
        const auto [entry, is_new] = numbers_.try_emplace(name, graph_.nodes.size());
        if (is_new) {
            graph_.nodes.push_back({name});
        }
        return entry->second;
    }

    // The graph's own search takes a pass over it for each name, so it is left to say what is wrong.
    int in_another_case(const std::string& name) {
        constexpr int ambiguous = -1;
        if (by_lower_case_.empty()) {
            for (const auto& [exact, number] : numbers_) {
                const auto [entry, is_new] = by_lower_case_.try_emplace(to_lower(exact), number);
                entry->second = is_new ? number : ambiguous;
            }
        }
        const int number = by_lower_case_.try_emplace(to_lower(name), ambiguous).first->second;
        return number == ambiguous ? graph_.find(name) : number;
    }

    GraphDescription graph_;
    absl::flat_hash_map<std::string, int> numbers_;
    absl::flat_hash_map<std::string, int> by_lower_case_;
    std::vector<bool> declared_;
    std::vector<End> ends_;
    bool has_start_ = false;
    int line_ = 0;
};

std::string written(const std::string& name) {
    return name.find_first_of(" \t,;#\"") == std::string::npos
               ? name
               : (std::ostringstream{} << std::quoted(name)).str();
}

}  // namespace

bool looks_like_graph(std::string_view text) {
    constexpr std::size_t opening = 4096;
    return std::ranges::any_of(filled_lines(text.substr(0, opening)), [](const TextLine& line) {
        return keywords.find(first_word(line.text)).value_or(Keyword::goal) <= Keyword::arc;
    });
}

GraphDescription read_graph(std::string_view text) {
    return Reader{}.read(text);
}

std::string write_graph(const GraphDescription& graph) {
    std::string text;
    for (const GraphDescription::Node& node : graph.nodes) {
        text += fmt::format("node {} {}{}\n", written(node.name), node.h,
                            node.place ? fmt::format(" {} {}", node.place->first, node.place->second) : "");
    }
    for (const GraphDescription::Edge& edge : graph.edges) {
        text +=
            fmt::format("{} {} {} {}\n", edge.two_way ? "edge" : "arc", written(graph.nodes[edge.from].name),
                        written(graph.nodes[edge.to].name), edge.cost);
    }
    if (graph.start) {
        text += fmt::format("start {}\n", written(graph.nodes[*graph.start].name));
    }
    for (const GraphDescription::Node& node : graph.nodes) {
        text += node.goal ? fmt::format("goal {}\n", written(node.name)) : "";
    }
    return text;
}

}  // namespace caro::puzzle
