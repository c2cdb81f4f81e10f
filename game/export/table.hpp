#pragma once

#include <string>
#include <vector>

namespace caro {

// Rows of text under a header. Whatever a cell holds stays text in each format.
struct Table {
    using Row = std::vector<std::string>;

    Row header;
    std::vector<Row> rows;

    // Whether a column holds figures, which line up on the right.
    bool is_numeric(std::size_t column) const;
};

std::string to_aligned_text(const Table& table);
std::string to_markdown(const Table& table);

// RFC 4180. With tabs for `separator`, it pastes into a spreadsheet.
std::string to_csv(const Table& table, char separator = ',');

// Escapes what Markdown would read as markup.
std::string markdown_text(std::string_view text);

}  // namespace caro
