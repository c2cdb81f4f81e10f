#include "puzzle/problems/tile_board.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "common/message.hpp"
#include "common/text.hpp"

namespace caro::puzzle {
namespace {

std::vector<int> parse_tiles(std::string_view row) {
    std::vector<std::string_view> words = split(row, " \t,;[]()\"");
    // Up to nine tiles can be written with nothing between them: "283/164/7_5".
    if (words.size() == 1 && words[0].size() <= 9) {
        const std::string_view packed = std::exchange(words, {})[0];
        for (std::size_t place = 0; place < packed.size(); ++place) {
            words.push_back(packed.substr(place, 1));
        }
    }
    std::vector<int> tiles;
    for (const std::string_view word : words) {
        const std::optional<int> tile = word == "_" ? 0 : parse_number<int>(word);
        if (tile < 0) {
            throw InputError("\"{}\" is not a tile; write numbers, and _ or 0 for the blank", excerpt(word));
        }
        tiles.push_back(*tile);
    }
    return tiles;
}

}  // namespace

TileBoard TileBoard::ordered(Frame frame) {
    TileBoard board{frame, std::vector<int>(frame.cells())};
    std::iota(board.tiles.begin(), board.tiles.end() - 1, 1);
    return board;
}

TileBoard TileBoard::parse(std::string_view text) {
    TileBoard board{{0, 0}, {}};
    for (const std::string_view row : split(trim(text), "/|\r\n")) {
        const std::vector<int> tiles = parse_tiles(row);
        if (board.frame.height++ > 0 && std::ssize(tiles) != board.frame.width) {
            throw InputError("row {} has {} tiles, but the first has {}", board.frame.height, tiles.size(),
                             board.frame.width);
        }
        board.frame.width = static_cast<int>(tiles.size());
        board.tiles.insert(board.tiles.end(), tiles.begin(), tiles.end());
    }
    if (board.frame.height <= 1) {
        const auto side = static_cast<int>(std::lround(std::sqrt(board.tiles.size())));
        board.frame = {side, side};
        if (board.frame.cells() != std::ssize(board.tiles)) {
            throw InputError("{} tiles make no square; put / between the rows", board.tiles.size());
        }
    }
    const auto [width, height] = board.frame;
    if (std::min(width, height) < Frame::smallest || std::max(width, height) > Frame::largest) {
        throw InputError("boards run from 2×2 to 5×5, not {}×{}", width, height);
    }
    for (const int tile : board.tiles) {
        if (tile >= board.frame.cells()) {
            throw InputError("a {}×{} board has tiles up to {} and a blank, but no {}", width, height,
                             board.frame.cells() - 1, tile);
        }
        if (std::ranges::count(board.tiles, tile) > 1) {
            throw tile == 0 ? InputError("the blank is repeated") : InputError("tile {} is repeated", tile);
        }
    }
    return board;
}

std::string TileBoard::text() const {
    std::string text;
    for (int cell = 0; cell < frame.cells(); ++cell) {
        if (cell > 0) {
            text += cell % frame.width == 0 ? '/' : ' ';
        }
        text += tiles[cell] == 0 ? "_" : std::to_string(tiles[cell]);
    }
    return text;
}

int TileBoard::blank() const {
    return static_cast<int>(std::ranges::find(tiles, 0) - tiles.begin());
}

bool TileBoard::slide(int cell) {
    const bool same_row = cell / frame.width == blank() / frame.width;
    if (cell == blank() || (!same_row && cell % frame.width != blank() % frame.width)) {
        return false;
    }
    const int step = (same_row ? 1 : frame.width) * (cell > blank() ? 1 : -1);
    for (int hole = blank(); hole != cell; hole += step) {
        std::swap(tiles[hole], tiles[hole + step]);
    }
    return true;
}

// A move swaps two cells and takes the blank one step, so those two parities change together.
bool TileBoard::can_reach(const TileBoard& goal) const {
    std::vector<int> moved = tiles;
    int swaps = 0;
    for (int cell = 0; cell < frame.cells(); ++cell) {
        if (moved[cell] != goal.tiles[cell]) {
            std::swap(moved[cell], *std::ranges::find(moved, goal.tiles[cell]));
            ++swaps;
        }
    }
    return swaps % 2 == frame.distance(blank(), goal.blank()) % 2;
}

TileBoard TileBoard::shuffled(Random& random) const {
    TileBoard board = *this;
    do {
        random.shuffle(board.tiles);
    } while (!board.can_reach(*this));
    return board;
}

}  // namespace caro::puzzle
