#include "ai/classic/explicit_tree.hpp"

#include <algorithm>
#include <cmath>
#include <span>

namespace caro::classic {

class ExplicitTree::Parser {
public:
    explicit Parser(std::string_view text) : text_{text} {}

    std::vector<Node> parse() {
        skip_title();
        if (at_end() || !opens(text_[position_])) {
            throw error(position_, Message("a tree begins with a bracket, as in ((3 5)(2 9))"));
        }
        nodes_.push_back(parse_node(0));
        skip_separators();
        if (!at_end()) {
            throw error(position_,
                        closes(text_[position_])
                            ? Message("this bracket closes nothing")
                            : Message("the tree has already ended; is a bracket missing around it all?"));
        }
        return std::move(nodes_);
    }

    int height = 0;

private:
    static bool opens(char c) { return c == '(' || c == '['; }
    static bool closes(char c) { return c == ')' || c == ']'; }
    bool at_end() const { return position_ >= text_.size(); }

    void skip_line() { position_ = std::min(text_.find_first_of("\r\n", position_), text_.size()); }

    void skip_separators() {
        while (true) {
            position_ = std::min(text_.find_first_not_of(" \t\r\n,;", position_), text_.size());
            if (at_end() || text_[position_] != '#') {
                return;
            }
            skip_line();
        }
    }

    // Whole lines of words before the tree's own.
    void skip_title() {
        for (skip_separators(); !at_end() && !opens(text_[position_]); skip_separators()) {
            const std::size_t start = position_;
            skip_line();
            if (is_digit(text_[start]) || trim(text_.substr(position_)).empty()) {
                position_ = start;
                return;
            }
        }
    }

    Node parse_node(int depth) {
        const std::size_t start = position_;
        height = std::max(height, depth);
        if (++count_ > most_nodes) {
            throw error(start, Message("the tree has more than {} nodes", most_nodes));
        }
        if (!opens(text_[start])) {
            return {0, 0, parse_value()};
        }
        if (depth == deepest) {
            throw error(start, Message("brackets nest more than {} deep", deepest));
        }
        std::vector<Node> children;
        for (++position_, skip_separators(); !at_end() && !closes(text_[position_]); skip_separators()) {
            if (children.size() == most_children) {
                throw error(start, Message("this node has more than {} children", most_children));
            }
            children.push_back(parse_node(depth + 1));
        }
        if (at_end()) {
            throw error(start, Message("this bracket is never closed"));
        }
        if (children.empty()) {
            throw error(start, Message("these brackets are empty"));
        }
        ++position_;
        const Node node{static_cast<int>(nodes_.size()), static_cast<int>(children.size()), 0};
        nodes_.insert(nodes_.end(), children.begin(), children.end());
        return node;
    }

    Score parse_value() {
        const std::size_t start = position_;
        position_ = std::min(text_.find_first_of(" \t\r\n,;#()[]", start), text_.size());
        const std::string_view word = text_.substr(start, position_ - start);
        // Text pasted from slides has a real minus sign, or a dash.
        const std::string_view sign = word.substr(0, word.find_first_of("0123456789"));
        const bool negative = sign == "-" || sign == "−" || sign == "–";
        const std::optional<Score> magnitude = parse_number<Score>(word.substr(sign.size()));
        if (!magnitude || *magnitude > largest_value || !(negative || sign.empty() || sign == "+")) {
            throw error(start, Message("\"{}\" is not a whole number from {} to {}", excerpt(word),
                                       -largest_value, largest_value));
        }
        return negative ? -*magnitude : *magnitude;
    }

    InputError error(std::size_t position, const Message& cause) const {
        const std::string_view before = text_.substr(0, position);
        const std::string_view line = before.substr(before.rfind('\n') + 1);

        const InputError located = InputError{cause}.at(Message("column {}", 1 + count_characters(line)));
        return text_.find('\n') == std::string_view::npos
                   ? located
                   : located.at_line(1 + static_cast<int>(std::ranges::count(before, '\n')));
    }

    std::string_view text_;
    std::size_t position_ = 0;
    int count_ = 0;
    std::vector<Node> nodes_;
};

ExplicitTree::ExplicitTree(std::string_view text, Role root) : root_role_{root} {
    Parser parser{text};
    nodes_ = std::make_shared<const std::vector<Node>>(parser.parse());
    height_ = parser.height;
    path_.push_back(static_cast<int>(nodes_->size()) - 1);
}

bool ExplicitTree::looks_like_one(std::string_view text) {
    constexpr std::size_t opening = 4096;
    const std::vector<TextLine> lines = filled_lines(text.substr(0, opening));
    const auto first =
        std::ranges::find_if(lines, [](const TextLine& line) { return line.text.find_first_of("([") == 0; });
    if (first == lines.end()) {
        return false;
    }
    const std::size_t content = text.find_first_not_of("([ \t\r\n", first->text.data() - text.data());
    return content != std::string_view::npos && text[content] != ';' && !is_letter(text[content]);
}

MoveList ExplicitTree::moves() const {
    MoveList moves;
    for (int child = 0; child < here().children; ++child) {
        moves.push_back(static_cast<Move>(child));
    }
    return moves;
}

std::string ExplicitTree::reordered(bool best_first) const {
    using Written = std::pair<Score, std::string>;
    const std::function<Written(const Node&, Role)> write = [&](const Node& node, Role role) -> Written {
        if (node.children == 0) {
            return {node.value, std::to_string(node.value)};
        }
        std::vector<Written> children;
        for (const Node& child : std::span{*nodes_}.subspan(node.first_child, node.children)) {
            children.push_back(write(child, other(role)));
        }
        const int sign = (role == Role::max) == best_first ? -1 : 1;
        std::ranges::stable_sort(children, {}, [sign](const Written& child) { return sign * child.first; });
        std::string text;
        for (const Written& child : children) {
            text += (text.empty() ? "(" : " ") + child.second;
        }
        return {best_first ? children.front().first : children.back().first, text + ')'};
    };
    return write(nodes_->back(), root_role_).second;
}

std::string ExplicitTree::random_text(int branching, int depth, Random& random) {
    const double leaves = std::pow(branching, depth);
    if ((leaves * branching - 1) / std::max(1, branching - 1) > most_nodes) {
        throw InputError("the tree has more than {} nodes", most_nodes);
    }
    const int values = leaves <= 16 ? 10 : 100;
    std::string text;
    const std::function<void(int)> write = [&](int levels) {
        if (levels == 0) {
            text += std::to_string(random.below(values));
            return;
        }
        for (int child = 0; child < branching; ++child) {
            text += child == 0 ? '(' : ' ';
            write(levels - 1);
        }
        text += ')';
    };
    write(depth);
    return text;
}

}  // namespace caro::classic
