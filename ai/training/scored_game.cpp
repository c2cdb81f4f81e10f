#include "ai/training/scored_game.hpp"

#include <bit>
#include <cstring>

#include "common/checksum.hpp"

namespace caro::training {
namespace {

constexpr std::string_view magic = "CG";
constexpr std::uint8_t format_version = 1;
constexpr std::int16_t no_score = -32768;

struct Header {
    std::array<char, 2> magic;
    std::uint8_t version, variant, width, height;
    std::uint16_t turns;
};

struct PackedTurn {
    std::uint8_t x, y, best_x, best_y;
    std::int16_t score;
};

static_assert(std::endian::native == std::endian::little && sizeof(Header) == 8 && sizeof(PackedTurn) == 6);

void append(std::string& bytes, const auto& value) {
    bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
}

template <class T>
T read_at(std::string_view bytes, std::size_t offset) {
    T value{};
    std::memcpy(&value, &bytes[offset], sizeof value);
    return value;
}

std::uint8_t byte(int value) {
    return static_cast<std::uint8_t>(value);
}

// The length of the record that `bytes` begins with; 0 unless it is whole.
std::size_t whole_record(std::string_view bytes) {
    if (!bytes.starts_with(magic) || bytes.size() < sizeof(Header)) {
        return 0;
    }
    const std::size_t turns = read_at<Header>(bytes, 0).turns;
    const std::size_t length = sizeof(Header) + turns * sizeof(PackedTurn);
    const bool whole = turns <= Size::most_cells && bytes.size() >= length + sizeof(std::uint32_t) &&
                       read_at<std::uint32_t>(bytes, length) == checksum(bytes.substr(0, length));
    return whole ? length + sizeof(std::uint32_t) : 0;
}

ScoredGame unpack(std::string_view record) {
    const auto header = read_at<Header>(record, 0);
    if (header.version != format_version || header.variant >= variant_names.names.size()) {
        throw InputError("it was written by a newer version of Caro");
    }
    ScoredGame game{{static_cast<Variant>(header.variant)}, Board{{header.width, header.height}}.size(), {}};
    Board board{game.size};
    game.turns.reserve(header.turns);
    for (std::size_t index = 0; index < header.turns; ++index) {
        const auto turn = read_at<PackedTurn>(record, sizeof(Header) + index * sizeof(PackedTurn));
        board.require_empty({turn.best_x, turn.best_y});
        board.require_empty({turn.x, turn.y});
        board.place({turn.x, turn.y}, Side::x);
        game.turns.push_back({{turn.x, turn.y},
                              turn.score == no_score ? std::nullopt : std::optional<int>{turn.score},
                              {turn.best_x, turn.best_y}});
    }
    return game;
}

}  // namespace

Game ScoredGame::replayed() const {
    Game game{rules, size};
    for (const Turn& turn : turns) {
        game.play(turn.played);
    }
    return game;
}

std::string to_bytes(const ScoredGame& game) {
    std::string bytes;
    append(bytes, Header{{magic[0], magic[1]},
                         format_version,
                         static_cast<std::uint8_t>(game.rules.variant),
                         byte(game.size.width),
                         byte(game.size.height),
                         static_cast<std::uint16_t>(game.turns.size())});
    for (const auto& [played, score, best] : game.turns) {
        append(bytes, PackedTurn{byte(played.x), byte(played.y), byte(best.x), byte(best.y),
                                 static_cast<std::int16_t>(score.value_or(no_score))});
    }
    append(bytes, checksum(bytes));
    return bytes;
}

ScoredGames read_scored_games(std::string_view bytes) {
    ScoredGames read;
    while (!bytes.empty()) {
        if (const std::size_t length = whole_record(bytes); length > 0) {
            read.games.push_back(unpack(bytes));
            bytes.remove_prefix(length);
        } else {
            bytes.remove_prefix(1);
            ++read.skipped_bytes;
        }
    }
    return read;
}

}  // namespace caro::training
