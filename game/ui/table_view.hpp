#pragma once

#include <functional>
#include <optional>

#include "game/export/table.hpp"
#include "game/ui/layout.hpp"

namespace caro::ui {

struct TableView {
    Table::Row header;
    int rows = 0;
    std::function<Table::Row(int)> row;  // asked only for the rows in sight
    std::function<bool(std::size_t column)> is_numeric = [](std::size_t column) { return column > 0; };
    std::optional<int> highlighted;
    std::optional<int> scroll_to;

    static TableView of(const Table& table);

    // Fills the rest of the region, under a header that stays. Returns the row that was clicked.
    std::optional<int> draw(const char* id) const;
};

}  // namespace caro::ui
