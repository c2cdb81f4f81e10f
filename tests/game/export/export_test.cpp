#include <gmock/gmock.h>

#include "game/export/search_tree.hpp"
#include "game/export/svg.hpp"
#include "game/export/table.hpp"
#include "puzzle/problems/graph_file.hpp"

namespace caro {
namespace {

TEST(Export, AUsersTextStaysText) {
    const Table table{{"name", "h"}, {{"=1+1", "-3"}, {"a,\"b\"", "@x"}, {"<b>|", ""}}};
    EXPECT_EQ(to_csv(table), "name,h\n'=1+1,-3\n\"a,\"\"b\"\"\",'@x\n<b>|,\n");
    EXPECT_THAT(to_markdown(table), ::testing::HasSubstr("| \\<b\\>\\| |"));
    SvgCanvas canvas;
    canvas.text({}, Align::left, "</text>&", Ink::text);
    EXPECT_THAT(canvas.document({1, 1}), ::testing::HasSubstr(">&#60;/text&#62;&#38;</text>"));
}

TEST(Export, ANodesNameStaysTextInDot) {
    const std::string text = R"(node "\"]; x \\N &lt;" 0)";
    puzzle::GraphDescription description = puzzle::read_graph(text);
    description.start = 0;
    const puzzle::Graph graph{description};
    puzzle::Recording recording{10};
    solve(graph, {}, {}, &recording);
    const std::string expected = R"(\"]; x \\N &amp;lt;)";
    EXPECT_THAT(SearchTree{recording}.to_dot(graph, 0), ::testing::HasSubstr(expected));
}

TEST(Export, AlignsByCharactersNotBytes) {
    EXPECT_EQ(to_aligned_text({{"nút", "g"}, {{"Huế", "10"}, {"A", "5"}}}), "nút   g\nHuế  10\nA     5\n");
}

TEST(TreeLayout, PutsAParentOverItsChildrenAtAnyDepth) {
    constexpr int depth = 200'000;
    const TreeLayout layout{0, [](int node, std::vector<int>& children) {
                                if (node < depth) {
                                    children.push_back(node + 1);
                                } else if (node == depth) {
                                    children.insert(children.end(), {depth + 1, depth + 2, depth + 3});
                                }
                            }};
    EXPECT_EQ(layout.width(), 3);
    EXPECT_EQ(layout.x_of(0, 0), 1.5);
    EXPECT_EQ(layout.x_of(depth + 3, depth + 1), 2.5);
}

}  // namespace
}  // namespace caro
