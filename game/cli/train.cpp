#include "ai/training/fit.hpp"
#include "board/notation.hpp"
#include "common/random.hpp"
#include "game/cli/commands.hpp"
#include "game/files/text_file.hpp"

namespace caro::cli {
namespace {

struct TrainOptions {
    std::vector<Variant> variants;
    std::vector<Size> sizes;
    int games = 1000;
    int nodes = 10'000;
    int first_seed = 1;
    std::vector<std::string> files;
    std::string folder = ".";
    int epochs = 12;
};

void play_games(TrainOptions options) {
    options.variants.resize(std::max<std::size_t>(options.variants.size(), 1));
    options.sizes.resize(std::max<std::size_t>(options.sizes.size(), 1));
    for (int game = 0; game < options.games && !interruption().stop_requested(); ++game) {
        const std::uint64_t seed = static_cast<std::uint64_t>(options.first_seed) + game;
        Random random{seed};
        const Rules rules{random.pick(options.variants)};
        print_text(training::to_line(
            training::play_against_itself(rules, random.pick(options.sizes), options.nodes, seed)));
    }
}

void fit_weights(const TrainOptions& options) {
    constexpr std::size_t fewest_samples = 2000;
    std::vector<training::Sample> samples;
    for (const std::string& file : options.files) {
        parse_file(path_from_utf8(file), [&](std::string_view text) {
            for (const auto& [number, line] : filled_lines(text)) {
                try {
                    std::ranges::move(training::samples_of(training::parse_scored_game(line)),
                                      std::back_inserter(samples));
                } catch (const InputError& error) {
                    throw error.at_line(number);
                }
            }
        });
    }
    if (samples.size() < fewest_samples) {
        throw InputError("{} positions are too few to fit; it takes {} at least", samples.size(),
                         fewest_samples);
    }
    const auto report = [&](int epoch, training::Loss loss) {
        print_json({{"epoch", epoch},
                    {"positions", samples.size()},
                    {"value_loss", loss.value},
                    {"order_loss", loss.order}});
    };
    for (const auto& [family, weights] : training::fit(samples, options.epochs, report)) {
        write_atomically(path_from_utf8(options.folder) / fmt::format("{}.bin", engine::family_names[family]),
                         to_bytes(weights));
    }
}

}  // namespace

void add_train(Options program) {
    constexpr int largest = std::numeric_limits<int>::max();
    const auto train = std::make_shared<TrainOptions>();
    Options stages = program.command("train", "Fit the engine's tables to its own games");

    Options games =
        stages.command("games", "Print games of self-play, one a line", [train] { play_games(*train); });
    games.list(
        "--rule", "NAME",
        [train](const std::string& name) { train->variants.push_back(variant_names.parse(name)); },
        "Each game takes one of these (default caro)");
    games.list(
        "--size", "N|WxH", [train](const std::string& text) { train->sizes.push_back(parse_size(text)); },
        "Each game takes one of these (default 15)");
    games.number("--games", train->games, 1, largest, "How many (default 1000)");
    games.number("--nodes", train->nodes, 1, largest, "For each move (default 10000)");
    games.number("--seed", train->first_seed, 0, largest,
                 "Of the first game; each takes the next (default 1)");

    Options fit =
        stages.command("fit", "Write the weights that fit those games", [train] { fit_weights(*train); });
    fit.list(
        "files", "FILE", [train](const std::string& name) { train->files.push_back(name); },
        "Games of self-play");
    fit.text(
        "--out", "FOLDER", [train](const std::string& name) { train->folder = name; },
        "Where to write (default .)");
    fit.number("--epochs", train->epochs, 1, 1000, "Passes over the positions (default 12)");
}

}  // namespace caro::cli
