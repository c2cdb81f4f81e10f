#include "tests/support/large_inputs.hpp"

#include <cmath>

namespace caro::testing {

std::string repeated(std::string_view piece, std::size_t times) {
    std::string text{piece};
    while (text.size() < piece.size() * times) {
        text += text;
    }
    text.resize(piece.size() * times);
    return text;
}

Game branching_game(int moves, Random& random) {
    constexpr int line_length = 20;
    Game game{{}, {Size::largest, Size::largest}};
    for (int made = 0; made < moves;) {
        if (game.ply() == line_length || game.over()) {
            game.go_to_ply(random.below(game.ply()));
        }
        if (const Cell cell{random.below(Size::largest), random.below(Size::largest)}; game.is_legal(cell)) {
            game.play(cell);
            ++made;
        }
    }
    game.go_to_end_of_main_line();
    return game;
}

std::string graph_text(int nodes, Random& random) {
    const auto side = static_cast<int>(std::sqrt(nodes));
    std::string text = fmt::format("start n0\ngoal n{}\n", side * side - 1);
    for (int node = 0; node < side * side; ++node) {
        const int x = node % side;
        const int y = node / side;
        text += fmt::format("node n{} {} {} {}\n", node, 2 * (side - 1) - x - y, x, y);
        for (const int earlier : {x > 0 ? node - 1 : -1, node - side}) {
            text += earlier < 0 ? "" : fmt::format("edge n{} n{} {}\n", earlier, node, random.between(1, 9));
        }
    }
    return text;
}

std::string map_text(int side, Random& random) {
    std::string text = fmt::format("type octile\nheight {0}\nwidth {0}\nmap\n", side);
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            text += std::min(x, y) > 0 && std::max(x, y) < side - 1 && random.percent(20) ? '@' : '.';
        }
        text += '\n';
    }
    return text;
}

std::vector<Excess> excesses() {
    constexpr std::size_t much = 30'000'000;
    const std::vector<std::string> judge{"judge", "FILE"};
    const std::vector<std::string> tree{"compare", "--tree", "FILE"};
    const std::vector<std::string> graph{"search", "graph", "FILE"};
    const std::vector<std::string> grid{"search", "grid", "FILE", "--from", "0,0", "--to", "1,1"};
    const auto nothing = [] { return std::string{}; };
    return {
        {"a file of 40 MB", judge, [] { return repeated("h8\n", 13'400'000); }, "larger than 32 MiB"},
        {"15 million lines", judge, [] { return repeated("h\n", much / 2); }, "more than 2000000 lines"},
        {"a line of 30 MB", judge, [] { return repeated("h8 ", much / 3); }, "longer than 100000 bytes"},
        {"SGF nested 30 million deep", judge, [] { return "(;" + repeated("(", much); },
         "more than 1000000 parts"},
        {"SGF that sets up 500 million stones", judge,
         [] { return "(;SZ[26]AB" + repeated("[aa:zz]", 740'000) + ")"; }, "more than 1000000 parts"},
        {"a .psq of a million moves", judge,
         [] { return "Piskvorky 15x15, 11:11, 0\n" + repeated("8,8,0\n", 1'000'000); }, "h8 is occupied"},
        {"a board of 27×27", judge, [] { return std::string{"(;SZ[27];B[aa])"}; }, "from 5×5 to 26×26"},
        {"a tree nested 30 million deep", tree, [] { return repeated("(", much); }, "more than 60 deep"},
        {"a tree of 14 million leaves", tree,
         [] { return "(" + repeated("(" + repeated("(" + repeated("1 ", 240) + ")", 240) + ")", 240) + ")"; },
         "more than 1500000 nodes"},
        {"a graph of 1.2 million nodes", graph,
         [] {
             std::string text;
             for (int edge = 0; edge < 600'000; ++edge) {
                 text += fmt::format("edge a{0} b{0}\n", edge);
             }
             return text;
         },
         "more than 1000000 nodes"},
        {"a graph with 15 million goals", graph,
         [] { return "node a\n" + repeated("goal" + repeated(" a", 1000) + "\n", much / 2005); },
         "more than 1000000 nodes"},
        {"a map of a billion by a billion", grid,
         [] { return std::string{"type octile\nheight 1000000000\nwidth 1000000000\nmap\n"}; },
         "from 1 to 4096"},
        {"a billion queens", {"search", "queens", "--n", "1000000000"}, nothing, "from 1 to 20000000"},
    };
}

}  // namespace caro::testing
