#include "game/cli/position_options.hpp"

#include "ai/engine/network/network.hpp"
#include "board/notation.hpp"
#include "game/files/game_file.hpp"
#include "game/files/text_file.hpp"

namespace caro::cli {
namespace {

Options::Setter append_to(std::string& text) {
    return [&text](const std::string& word) { text += word + ' '; };
}

}  // namespace

void PositionOptions::add_to(Options options) {
    add_position_to(options);
    options.text(
        "--batch", "FILE", [this](const std::string& name) { batch_ = name; },
        "One position a line, written as its options");
}

void PositionOptions::add_position_to(Options options) {
    options.list(
        "files", "FILE", [this](const std::string& name) { files_.push_back(name); },
        "Games, as .sgf, .psq or a text of moves");
    add_rule_options(options, record_);
    options.list("--moves", "CELLS", append_to(moves_), "Moves in turn, such as h8i9j10");
    options.list("--x", "CELLS", append_to(stones_[Side::x]), "X's stones, in no order");
    options.list("--o", "CELLS", append_to(stones_[Side::o]), "O's stones, in no order");
    options.choice("--to-move", to_move_, side_names,
                   "Who moves after the stones (default: by their counts)");
}

void PositionOptions::for_each(Console& console, const Answer& answer) const {
    const bool typed = !moves_.empty() || !stones_[Side::x].empty() || !stones_[Side::o].empty() || to_move_;
    if (static_cast<int>(typed) + static_cast<int>(!files_.empty()) + static_cast<int>(!batch_.empty()) > 1) {
        throw InputError("give moves and stones, or files, or a batch, but not more than one of these");
    }
    if (!batch_.empty()) {
        answer_batch(console, answer);
    } else if (files_.empty()) {
        answer(game(), {});
    }
    for (const std::string& file : files_) {
        console.attempt([&] {
            const Replay loaded = load_game(path_from_utf8(file), record_);
            within(file, [&] { answer(loaded.whole(), file); });
            if (!loaded.forfeit.empty()) {
                print_note(tr("{}: {}", file, loaded.forfeit));
            }
        });
        if (interruption().stop_requested()) {
            return;
        }
    }
}

Game PositionOptions::game() const {
    Record record{.start = Board{record_.size.value_or(Size{})},
                  .first_to_move = to_move_,
                  .stated_variants = {Variant::caro}};
    for (const Side side : sides) {
        for (const Cell cell : parse_cells(stones_[side])) {
            record.start.require_empty(cell);
            record.start.place(cell, side);
        }
    }
    for (const Cell cell : parse_cells(moves_)) {
        record.add_move(cell);
    }
    return replay(record, record_).whole();
}

// The command line's rule and size serve the lines that give none.
void PositionOptions::answer_batch(Console& console, const Answer& answer) const {
    PositionOptions position;
    Options options{"batch", ""};
    position.add_position_to(options);
    const std::string text = read_text(path_from_utf8(batch_));
    const auto is_title = [](std::string_view line) {
        return line.find("--") == std::string_view::npos && line.find('.') == std::string_view::npos &&
               line.size() > 1 && !is_digit(line[1]);
    };
    for (const TextLine& line : within(batch_, [&] { return batch_lines(text, is_title); })) {
        if (interruption().stop_requested()) {
            return;
        }
        const std::string source = tr("{}: {}", batch_, Message("line {}", line.number));
        console.attempt([&] {
            within(source, [&] {
                position = {};
                position.record_ = record_;
                options.parse(line.text);
                position.for_each(
                    console, [&](const Game& each, const std::string& /*file*/) { answer(each, source); });
            });
        });
    }
}

void add_rule_options(Options options, RecordOptions& given) {
    options.choice("--rule", given.variant, variant_names, "The rule (default: the file's, or caro)");
    options.text(
        "--size", "N|WxH", [&given](const std::string& text) { given.size = parse_size(text); },
        "The board, from 5 to 26 (default 15)");
    options.flag("--edge-blocks", given.edge_blocks,
                 "In the Caro rules, the edge blocks like an opposing stone");
}

void add_network_option(Options options, const std::string& name,
                        std::shared_ptr<const engine::Network>& network) {
    options.text(
        name, "FILE",
        [&network](const std::string& file) {
            const std::string bytes = read_bytes(path_from_utf8(file));
            network = within(file, [&] { return engine::read_network(bytes); });
        },
        "A network to use instead of the built-in one");
}

void add_classic_options(Options options, classic::Settings& settings) {
    options.choice("--eval", settings.evaluation, classic::evaluation_names,
                   "The classic evaluation (default runs)");
    options.number("--radius", settings.radius, 0, classic::Settings::widest_radius,
                   "Classic moves lie this near a stone; 0 for every cell (default 2)");
    options.text(
        "--weights", "A,B,C,D",
        [&settings](const std::string& text) {
            const std::vector<std::string_view> fields = split(text, ",; ");
            if (fields.size() != settings.weights.size()) {
                throw InputError("give four weights, such as 1,10,100,1000");
            }
            std::ranges::transform(fields, settings.weights.begin(), [](std::string_view field) {
                return Options::number_between(field, 0, classic::Settings::heaviest_weight);
            });
        },
        "What runs of one to four stones are worth (default 1,10,100,1000)");
}

}  // namespace caro::cli
