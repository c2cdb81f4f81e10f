#include "game/export/table.hpp"

#include <algorithm>
#include <iomanip>
#include <sstream>

#include <fmt/ranges.h>

#include "common/text.hpp"

namespace caro {
namespace {

std::string csv_field(std::string text, char separator) {
    // A spreadsheet would run it as a formula.
    if (text.find_first_of("=+-@\t\r") == 0 && !parse_number<double>(text)) {
        text.insert(0, 1, '\'');
    }
    if (text.find_first_of(std::string{separator, '"', '\r', '\n', ';'}) == std::string::npos) {
        return text;
    }
    return (std::ostringstream{} << std::quoted(text, '"', '"')).str();
}

std::string joined_rows(const Table& table, const auto& write_row) {
    std::string text = write_row(table.header);
    for (const Table::Row& row : table.rows) {
        text += write_row(row);
    }
    return text;
}

}  // namespace

bool Table::is_numeric(std::size_t column) const {
    return std::ranges::any_of(rows,
                               [column](const Row& row) {
                                   return row[column].find_first_of("0123456789>") == 0 ||
                                          row[column].starts_with("−");
                               }) &&
           std::ranges::none_of(rows,
                                [column](const Row& row) { return count_characters(row[column]) > 20; }) &&
           column > 0;
}

std::string to_aligned_text(const Table& table) {
    std::vector<std::size_t> widths;
    std::vector<bool> numeric;
    for (std::size_t column = 0; column < table.header.size(); ++column) {
        widths.push_back(count_characters(table.header[column]));
        numeric.push_back(table.is_numeric(column));
        for (const Table::Row& row : table.rows) {
            widths.back() = std::max(widths.back(), count_characters(row[column]));
        }
    }
    return joined_rows(table, [&](const Table::Row& row) {
        std::string line;
        for (std::size_t column = 0; column < row.size(); ++column) {
            const std::string padding(widths[column] - count_characters(row[column]), ' ');
            line += (numeric[column] ? padding + row[column] : row[column] + padding) + "  ";
        }
        return line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
    });
}

std::string to_markdown(const Table& table) {
    return joined_rows(table, [&](Table::Row row) {
        const bool is_header = row == table.header;
        std::ranges::transform(row, row.begin(), markdown_text);
        const std::string line = fmt::format("| {} |\n", fmt::join(row, " | "));
        return is_header ? fmt::format("{}|{}|\n", line, fmt::join(Table::Row(row.size(), "---"), "|"))
                         : line;
    });
}

std::string to_csv(const Table& table, char separator) {
    return joined_rows(table, [separator](Table::Row row) {
        for (std::string& field : row) {
            field = csv_field(std::move(field), separator);
        }
        return fmt::format("{}\n", fmt::join(row, std::string_view{&separator, 1}));
    });
}

std::string markdown_text(std::string_view text) {
    std::string escaped;
    for (const char c : text) {
        if (std::string_view{"\\`*_[]<>|#&~!$"}.find(c) != std::string_view::npos) {
            escaped += '\\';
        }
        escaped += c == '\n' || c == '\r' ? ' ' : c;
    }
    return escaped;
}

}  // namespace caro
