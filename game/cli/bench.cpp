#include "ai/engine/bench.hpp"

#include "ai/engine/network/kernel.hpp"
#include "game/cli/commands.hpp"
#include "game/text/figures.hpp"

namespace caro::cli {
namespace {

struct BenchOptions {
    int depth = engine::default_bench_depth;
    bool every_kernel = false;
};

void run(const BenchOptions& options, const Console& console) {
    for (int kernel = 0; kernel < (options.every_kernel ? std::ssize(engine::kernels()) : 1); ++kernel) {
        const auto [nodes, seconds] = engine::bench(options.depth, {.kernel = kernel}, interruption());
        const auto rate = static_cast<std::uint64_t>(static_cast<double>(nodes) / seconds);
        const std::string vectors{engine::kernels()[kernel].name};
        if (console.json) {
            print_json(
                {{"nodes", nodes}, {"nodes_per_second", rate}, {"seconds", seconds}, {"vectors", vectors}});
        } else {
            print_fields({{tr("Nodes"), grouped(nodes)},
                          {tr("Nodes a second"), grouped(rate)},
                          {tr("Time"), duration_text(seconds)},
                          {tr("Vectors"), vectors}});
        }
    }
}

}  // namespace

void add_bench(Options program, Console& console) {
    const auto bench = std::make_shared<BenchOptions>();
    Options options =
        program.command("bench", "Search fixed positions; the node count is the search's signature",
                        [bench, &console] { run(*bench, console); });
    options.number("--depth", bench->depth, 1, engine::Engine::deepest, "In plies");
    options.flag("--all-vectors", bench->every_kernel,
                 "Once with each kind of vector that the processor has");
}

}  // namespace caro::cli
