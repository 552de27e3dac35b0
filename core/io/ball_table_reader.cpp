#include "core/io/ball_table.h"
#include "core/io/csv_text.h"
#include "core/io/number_reader.h"
#include "core/io/plain_text.h"
#include "core/io/readers.h"
#include "core/io/table_header.h"
#include "core/scene/limits.h"

#include <algorithm>

namespace carom {
namespace {

bool isRequired(Field field) {
    return field == Field::X || field == Field::Y || field == Field::Radius;
}

double roundedUp(double side) {
    double scale = 1;
    while (side * scale < 1 && scale < 1 / limits::minBoxSide) {
        scale *= 10;
    }
    const double steps = std::max(1.0, std::ceil(side * scale));
    // The product above is rounded, so its ceiling can be one off either way.
    if (steps > 1 && (steps - 1) / scale >= side) {
        return (steps - 1) / scale;
    }
    return (steps / scale >= side ? steps : steps + 1) / scale;
}

class TableReader {
public:
    TableReader(TextInput& input, SceneDraft& draft, char separator)
        : input_(input), draft_(draft), separator_(separator), numbers_(input, separator == ';' ? ',' : '.') {
    }

    void readWithHeader(std::size_t headerOffset) {
        skipTitle(headerOffset);
        readCsvRow(input_, separator_, header_);
        columns_ = readHeader(header_, input_);
        leastCells_ = cellsUpToLast([](Field field) { return quantityOf(field) || field == Field::Id; });
        readRows();
    }

    void readWithColumns(const std::vector<std::string>& names) {
        header_ = {names, input_.line()};
        columns_ = readHeader(header_, input_);
        leastCells_ = cellsUpToLast(isRequired);
        isPasted_ = true;
        readRows();
    }

private:
    template <typename Predicate>
    std::size_t cellsUpToLast(Predicate matches) const {
        const auto last = std::ranges::find_if(columns_.rbegin(), columns_.rend(), matches, &Column::field);
        return static_cast<std::size_t>(columns_.rend() - last);
    }

    void skipTitle(std::size_t bytes) {
        TextInput title(input_.lookAhead().substr(0, bytes), input_.name());
        std::string text;
        for (std::size_t line = 1; title.readLine(text); ++line) {
            const CsvRow row = firstCsvRow(text, separator_);
            if (std::ranges::count_if(row.cells, isNumber) >= 3) {
                input_.fail(line, "this row of numbers comes before the header; move the header above it");
            }
            if (!row.isBlank() && !lowerCase(text).starts_with("sep=")) {
                input_.warn(line, "the text above the header is ignored: " + inQuotes(text));
            }
        }
        input_.skip(bytes);
    }

    void readRows() {
        for (CsvRow row; readCsvRow(input_, separator_, row);) {
            if (row.isBlank() || row.cells == header_.cells || isComment(row) ||
                (draft_.balls().empty() && readUnitRow(row, columns_, input_))) {
                continue;
            }
            checkLength(row);
            readBall(row);
        }
        numbers_.finish();
    }

    /// Or the fence of a Markdown block. A leading name may start so too, but then numbers follow.
    static bool isComment(const CsvRow& row) {
        const std::string& first = row.cells.front();
        return (first == "#" || first.starts_with("# ") || first == "```") &&
               std::ranges::count_if(row.cells, isNumber) < 3;
    }

    void checkLength(const CsvRow& row) const {
        const auto refuse = [&](std::string_view advice) {
            input_.fail(row.line, "the row has " + std::to_string(row.cells.size()) +
                                      (row.cells.size() == 1 ? " cell" : " cells") + " for " +
                                      std::to_string(columns_.size()) + " columns" + std::string(advice));
        };
        // Cells under no heading at the far right are what a stray separator leaves.
        std::size_t headed = columns_.size();
        while (header_.cells[headed - 1].empty()) {
            --headed;
        }
        for (std::size_t i = headed; i < row.cells.size(); ++i) {
            if (!trimmed(row.cells[i]).empty()) {
                refuse(separator_ == ',' ? "; a cell that holds a comma, also a decimal one, needs quotes"
                                         : "; a cell has no heading");
            }
        }
        if (!isPasted_ && !row.hasLineEnd && row.cells.size() < headed) {
            refuse("; the file may be cut short");
        }
        if (row.cells.size() < leastCells_) {
            refuse(", starting with " + inQuotes(row.cells.front()));
        }
    }

    void readBall(const CsvRow& row) {
        Ball ball;
        bool hasColor = false;
        for (std::size_t i = 0; i < std::min(row.cells.size(), columns_.size()); ++i) {
            const Column& column = columns_[i];
            const std::string_view cell = trimmed(row.cells[i]);
            if (column.field == Field::Name) {
                ball.name = withoutFormulaGuard(row.cells[i]);
            } else if (cell.empty() && isRequired(column.field)) {
                input_.fail(row.line, std::string(fieldName(column.field)) + " is empty");
            } else if (!cell.empty() && column.field == Field::Color) {
                ball.color = readColor(cell, row.line);
                hasColor = true;
            } else if (!cell.empty() && column.field != Field::Ignored) {
                readNumber(cell, column, row.line, ball);
            }
        }
        draft_.add(std::move(ball), hasColor, row.line);
    }

    Color readColor(std::string_view cell, std::size_t line) const {
        const auto color = parseColor(cell);
        if (!color) {
            input_.fail(line, std::string(colorRule) + ", not " + inQuotes(cell));
        }
        return *color;
    }

    void readNumber(std::string_view cell, const Column& column, std::size_t line, Ball& ball) {
        const double value = numbers_.read(cell, line, fieldName(column.field), column.unit);
        switch (column.field) {
        case Field::X:
            ball.position.x = value;
            break;
        case Field::Y:
            ball.position.y = value;
            break;
        case Field::Vx:
            ball.velocity.x = value;
            break;
        case Field::Vy:
            ball.velocity.y = value;
            break;
        case Field::Radius:
            ball.radius = value;
            break;
        case Field::Mass:
            ball.mass = value;
            break;
        default:
            ball.id = asBallId(value).value_or(0);
            if (ball.id == 0) {
                input_.fail(line, std::string(idRule) + ", not " + inQuotes(cell));
            }
        }
    }

    TextInput& input_;
    SceneDraft& draft_;
    char separator_;
    NumberReader numbers_;
    CsvRow header_;
    std::vector<Column> columns_;
    std::size_t leastCells_ = 0;
    bool isPasted_ = false;
};

/// Spreadsheets copy with tabs. Text from elsewhere may have any of the others.
char guessSeparator(std::string_view text) {
    for (const char separator : {'\t', ';', ','}) {
        if (firstCsvRow(text.substr(std::min(text.find_first_not_of("\r\n"), text.size())), separator)
                .cells.size() >= 3) {
            return separator;
        }
    }
    return ' ';
}

} // namespace

Box boxAround(const std::vector<Ball>& balls) {
    Vec2 corner;
    for (const Ball& ball : balls) {
        // A ball that touches the far wall may pass it by rounding.
        const double reach = ball.radius * (1 - limits::touching / 1000);
        corner.x = std::max({corner.x, ball.position.x + reach, 2 * ball.radius});
        corner.y = std::max({corner.y, ball.position.y + reach, 2 * ball.radius});
    }
    return corner.x > 0 && corner.y > 0 ? Box{roundedUp(corner.x), roundedUp(corner.y)} : Box{};
}

void readBallTable(TextInput& input, SceneDraft& draft) {
    const auto header = findHeader(input.lookAhead());
    if (!header) {
        input.fail(1, "found no header that names the columns x, y and radius");
    }
    TableReader(input, draft, header->separator).readWithHeader(header->offset);
    if (draft.balls().empty()) {
        input.warn(input.line(), "the table has no balls");
    }
    draft.settings().box = boxAround(draft.balls());
}

std::vector<Ball> parsePastedBalls(std::string_view text, const std::vector<std::string>& columnsIfNoHeader,
                                   const std::string& sourceName) {
    TextInput input(text, sourceName);
    SceneDraft draft(input);
    if (const auto header = findHeader(input.lookAhead())) {
        TableReader(input, draft, header->separator).readWithHeader(header->offset);
    } else {
        TableReader(input, draft, guessSeparator(input.lookAhead())).readWithColumns(columnsIfNoHeader);
    }
    return std::move(draft).takeLooseBalls();
}

} // namespace carom
