#include "ai/engine/bench.hpp"

#include "ai/engine/engine.hpp"
#include "game/cli/commands.hpp"
#include "game/text/figures.hpp"

namespace caro::cli {

void add_bench(Options program, Console& console) {
    const auto depth = std::make_shared<int>(engine::default_bench_depth);
    Options options = program.command(
        "bench", "Search fixed positions; the node count is the search's signature", [depth, &console] {
            const auto [nodes, seconds] = engine::bench(*depth, interruption());
            const auto rate = static_cast<std::uint64_t>(static_cast<double>(nodes) / seconds);
            if (console.json) {
                print_json({{"nodes", nodes}, {"nodes_per_second", rate}, {"seconds", seconds}});
            } else {
                print_fields({{tr("Nodes"), grouped(nodes)},
                              {tr("Nodes a second"), grouped(rate)},
                              {tr("Time"), duration_text(seconds)}});
            }
        });
    options.number("--depth", *depth, 1, engine::Engine::deepest, "In plies");
}

}  // namespace caro::cli
