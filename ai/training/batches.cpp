#include "ai/training/batches.hpp"

#include <numeric>

#include "ai/engine/network/network.hpp"

namespace caro::training {
namespace {

using namespace engine;
using Numbers = std::vector<std::int32_t>;

constexpr int line_rows = (ShapeTable::pattern_count + shape_count) * line_kinds;

void append(Numbers& out, const Numbers& numbers) {
    out.push_back(static_cast<std::int32_t>(numbers.size()));
    out.insert(out.end(), numbers.begin(), numbers.end());
}

// Each output is the sum of some rows of an input. The gradient needs the same thing the other way round,
// which is far quicker to work out here than in PyTorch.
class Sums {
public:
    void start_next() { starts_.push_back(static_cast<std::int32_t>(rows_.size())); }
    void add(int row) { rows_.push_back(row); }
    int count() const { return static_cast<int>(starts_.size()); }

    void append_to(Numbers& out, int input_rows) const {
        Numbers back_starts(input_rows + 1);
        for (const std::int32_t row : rows_) {
            ++back_starts[row];
        }
        std::partial_sum(back_starts.begin(), back_starts.end(), back_starts.begin());
        Numbers back_rows(rows_.size());
        auto index = static_cast<std::int32_t>(rows_.size());
        for (int output = count(); output-- > 0;) {
            while (index > starts_[output]) {
                back_rows[--back_starts[rows_[--index]]] = output;
            }
        }
        back_starts.pop_back();
        for (const Numbers* const numbers :
             {&rows_, &starts_, &std::as_const(back_rows), &std::as_const(back_starts)}) {
            append(out, *numbers);
        }
    }

private:
    Numbers rows_;
    Numbers starts_;
};

class Encoder {
public:
    void add(const Lesson& lesson) {
        const int first = cells_.count();
        Numbers places(square_count + 2 * margin, -1);
        for (std::size_t index = 0; index < lesson.cells.size(); ++index) {
            places[margin + lesson.cells[index].square] = first + static_cast<int>(index);
        }
        const int context = context_of(lesson.rules, lesson.mover);
        const ShapeTable& mover = tables_for(lesson.rules, lesson.mover).shapes();
        const ShapeTable& waiter = tables_for(lesson.rules, opponent(lesson.mover)).shapes();
        pools_.start_next();
        for (const Lesson::ActiveCell& cell : lesson.cells) {
            pools_.add(cells_.count());
            cells_.start_next();
            cells_.add(context);
            for (int direction = 0; direction < 4; ++direction) {
                cells_.add(line_of(mover.appearances()[cell.mover[direction] / shape_count],
                                   line_kind(true, direction)));
                cells_.add(line_of(waiter.appearances()[cell.waiter[direction] / shape_count],
                                   line_kind(false, direction)));
                gates_.start_next();
                gates_.add(gate_index(direction, cell.mover[direction], cell.waiter[direction]));
                add_links(&places[margin + cell.square], square_at(directions[direction]));
            }
        }
        facts_.insert(facts_.end(), {context, room_left(lesson.empty_cells), places[margin + lesson.best]});
        targets_.insert(targets_.end(), {std::bit_cast<std::int32_t>(lesson.win_chance),
                                         std::bit_cast<std::int32_t>(lesson.draw_chance)});
    }

    Numbers finish() const {
        Numbers out{0};
        lines_.append_to(out, line_rows);
        cells_.append_to(out, context_count + lines_.count());
        gates_.append_to(out, gate_count);
        links_.append_to(out, cells_.count());
        pools_.append_to(out, cells_.count());
        append(out, facts_);
        append(out, targets_);
        out.front() = static_cast<std::int32_t>(out.size() - 1);
        return out;
    }

private:
    static constexpr int margin = link_reach * (row_stride + 1);

    // Each kind of line that the batch holds is added up once. They are numbered after the contexts' biases.
    int line_of(ShapeTable::Appearance line, int kind) {
        const int shape = static_cast<int>(line.shape);
        std::int32_t& number = line_numbers_[(line.pattern * shape_count + shape) * line_kinds + kind];
        if (number == 0) {
            number = context_count + lines_.count();
            lines_.start_next();
            lines_.add(line.pattern * line_kinds + kind);
            lines_.add((ShapeTable::pattern_count + shape) * line_kinds + kind);
        }
        return number;
    }

    void add_links(const std::int32_t* place, std::ptrdiff_t step) {
        links_.start_next();
        for (int distance = -link_reach; distance <= link_reach; ++distance) {
            if (distance != 0 && place[distance * step] >= 0) {
                links_.add(place[distance * step]);
            }
        }
    }

    Numbers line_numbers_ = Numbers(std::size_t{ShapeTable::pattern_count} * shape_count * line_kinds);
    Sums lines_, cells_, gates_, links_, pools_;
    Numbers facts_;
    Numbers targets_;
};

}  // namespace

std::vector<std::int32_t> encode_batch(std::span<const Lesson> lessons) {
    Encoder encoder;
    for (const Lesson& lesson : lessons) {
        encoder.add(lesson);
    }
    return encoder.finish();
}

// A game's positions are much alike, so they wait in a large pool and leave it at random.
void for_each_batch(std::span<const ScoredGame*> games, std::size_t size, std::optional<std::uint64_t> seed,
                    const std::function<void(std::span<const Lesson>)>& take) {
    const std::size_t pool_size = seed ? 200'000 : size;
    Random random{seed.value_or(0)};
    if (seed) {
        random.shuffle(games);
    }
    std::vector<Lesson> pool;
    for (auto next = games.begin(); next != games.end() || !pool.empty();) {
        while (next != games.end() && pool.size() < pool_size) {
            std::ranges::move(lessons_of(**next++), std::back_inserter(pool));
        }
        const auto count = static_cast<std::ptrdiff_t>(seed ? std::min(size, pool.size()) : pool.size());
        for (std::size_t left = pool.size(); seed && left > pool.size() - count; --left) {
            std::swap(pool[left - 1], pool[random.below(left)]);
        }
        if (count > 0) {
            take(std::span{pool}.last(count));
        }
        pool.erase(pool.end() - count, pool.end());
    }
}

}  // namespace caro::training
