#include <cstdio>
#include <mutex>

#include "ai/training/batches.hpp"
#include "ai/training/self_play.hpp"
#include "board/notation.hpp"
#include "common/parallel.hpp"
#include "common/stopwatch.hpp"
#include "game/cli/commands.hpp"
#include "game/cli/position_options.hpp"
#include "game/cli/self_play_files.hpp"
#include "game/files/text_file.hpp"
#include "game/text/figures.hpp"

namespace caro::cli {
namespace {

enum class Part : std::uint8_t { all, taught, held_out };

constexpr Names<Part, 3> part_names{{"all", "taught", "held-out"}};

struct GamesOptions {
    std::vector<Variant> variants;
    std::vector<Size> sizes;
    int games = 1000;
    std::optional<std::chrono::milliseconds> time;
    int nodes = 5'000;
    std::uint64_t first_seed = 0;
    int threads = core_count();
    std::shared_ptr<const engine::Network> network;
    std::string out = "games.bin";
};

struct BatchOptions {
    std::vector<std::string> files;
    Part part = Part::all;
    std::size_t size = 256;
    int epochs = 1;
    std::optional<std::uint64_t> seed;
};

void play_games(GamesOptions options) {
    options.variants.resize(std::max<std::size_t>(options.variants.size(), 1));
    options.sizes.resize(std::max<std::size_t>(options.sizes.size(), 1));
    const std::filesystem::path out = path_from_utf8(options.out);
    append_to_file(out, "");
    const Stopwatch stopwatch;
    const std::stop_token stop = interruption();
    std::mutex mutex;
    std::optional<InputError> failure;
    std::atomic<bool> failed = false;
    ProgressLine progress;
    int played = 0;
    parallel_for(options.games, options.threads, [&](std::size_t index) {
        if (failed || stop.stop_requested() || (options.time && stopwatch.elapsed() >= *options.time)) {
            return;
        }
        const std::uint64_t seed = options.first_seed + index;
        Random random{seed};
        const Rules rules{random.pick(options.variants)};
        const training::ScoredGame game = training::play_against_itself(rules, random.pick(options.sizes),
                                                                        options.nodes, seed, options.network);
        const std::scoped_lock lock{mutex};
        try {
            append_to_file(out, to_bytes(game));
        } catch (const InputError& error) {
            failure = error;
            failed = true;
        }
        ++played;
        progress.show(1.0 * played / options.games, grouped(played));
    });
    if (failure) {
        throw InputError{failure->message()};
    }
}

// It goes by a game's first moves, so a game stays in its part whatever files are given.
bool is_held_out(const training::ScoredGame& game) {
    constexpr int one_in = 64;
    std::uint64_t hash = 0;
    for (const auto& turn : std::span{game.turns}.first(std::min<std::size_t>(game.turns.size(), 8))) {
        hash = mix_bits(hash + engine::square_at(turn.played));
    }
    return hash % one_in == 0;
}

void write_numbers(const std::vector<std::int32_t>& numbers) {
    std::fwrite(numbers.data(), sizeof(std::int32_t), numbers.size(), stdout);
}

// First comes the number of positions in one pass, by which the trainer plans its rate of learning.
void write_batches(const BatchOptions& options) {
    const std::vector<training::ScoredGame> games = games_in(options.files);
    std::vector<const training::ScoredGame*> chosen;
    std::size_t positions = 0;
    for (const training::ScoredGame& game : games) {
        if (options.part == Part::all || is_held_out(game) == (options.part == Part::held_out)) {
            chosen.push_back(&game);
            positions += training::lessons_of(game).size();
        }
    }
    write_bytes_from_now_on();
    write_numbers({static_cast<std::int32_t>(positions)});
    for (int epoch = 0; epoch < options.epochs; ++epoch) {
        training::for_each_batch(chosen, options.size,
                                 options.seed ? std::optional{*options.seed + epoch} : std::nullopt,
                                 [](std::span<const training::Lesson> lessons) {
                                     write_numbers(training::encode_batch(lessons));
                                 });
    }
}

void add_games(Options stages) {
    constexpr int largest = std::numeric_limits<int>::max();
    const auto given = std::make_shared<GamesOptions>();
    Options games =
        stages.command("games", "Add games of self-play to a file", [given] { play_games(*given); });
    games.list(
        "--rule", "NAME",
        [given](const std::string& name) { given->variants.push_back(variant_names.parse(name)); },
        "Each game takes one of these (default caro)");
    games.list(
        "--size", "N|WxH", [given](const std::string& text) { given->sizes.push_back(parse_size(text)); },
        "Each game takes one of these (default 15)");
    games.number("--games", given->games, 1, largest, "How many (default 1000)");
    games.milliseconds("--time", given->time, "Start no game after this long");
    games.number("--nodes", given->nodes, 1, largest, "For each move (default 5000)");
    games.number("--seed", given->first_seed, std::uint64_t{0}, std::uint64_t{1} << 62,
                 "Of the first game; each takes the next (default 0)");
    games.number("--threads", given->threads, 1, engine::Options::most_threads, "Default: every core");
    add_network_option(games, "--network", given->network);
    games.text("--out", "FILE", [given](const std::string& name) { given->out = name; }, "Default games.bin");
}

void add_batches(Options stages) {
    const auto given = std::make_shared<BatchOptions>();
    Options batches =
        stages.command("batches", "Write those games' positions for the trainer, which runs this itself",
                       [given] { write_batches(*given); });
    batches.list(
        "files", "FILE", [given](const std::string& name) { given->files.push_back(name); },
        "Games of self-play");
    batches.choice("--part", given->part, part_names, "Which games (default all)");
    batches.number("--size", given->size, 1, 1 << 16, "Positions in a batch (default 256)");
    batches.number("--epochs", given->epochs, 1, 1000, "Passes over the positions (default 1)");
    batches.number("--seed", given->seed, std::uint64_t{0}, std::uint64_t{1} << 62,
                   "Mixes them (default: in order)");
}

}  // namespace

void add_train(Options program) {
    const Options stages = program.command("train", "The stages of training a network that need the engine");
    add_games(stages);
    add_batches(stages);
}

}  // namespace caro::cli
